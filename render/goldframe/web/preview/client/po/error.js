// The error for a PO file or a plural rule that cannot be understood. Its message is the cause.

export class PoError extends Error {}
