/* What the C library answers to one kind of question, as text. */
const char* ask(const char* name);
