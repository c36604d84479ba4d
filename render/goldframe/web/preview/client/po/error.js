// The error for a file or a plural rule that cannot be understood. Its message is the cause.

export class FileError extends Error {}
