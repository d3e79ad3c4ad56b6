type Write = (details: object, message: string) => void;

/** The operator's log. Nothing that a user stored or asked may be written to it. */
export interface Log {
  debug: Write;
  info: Write;
  warn: Write;
  error: Write;
}
