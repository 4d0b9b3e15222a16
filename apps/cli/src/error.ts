/** A fault whose message tells the person at the terminal what to do. No stack is printed. */
export class CommandError extends Error {}
