export const ExitCode = { ok: 0, findings: 1, unusable: 2 } as const;
export type ExitCode = (typeof ExitCode)[keyof typeof ExitCode];

/** One `teesmith` command. An error it throws becomes one line on standard error and exit code 2. */
export interface Command {
  name: string;
  /** What follows the name in the usage line. */
  usage: string;
  summary: string;
  /** The rest of `teesmith NAME --help`. */
  details: string;
  run(args: string[]): Promise<ExitCode>;
}
