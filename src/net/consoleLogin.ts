interface Attempt {
  readonly password: string;
  sentMs: number | null;
  readonly resolve: () => void;
  readonly reject: (error: Error) => void;
}

/** How far a login to a server's remote console has come. The client sends, and tells it what the server says. */
export class ConsoleLogin {
  #attempt: Attempt | null = null;
  #isLoggedIn = false;

  get isLoggedIn(): boolean {
    return this.#isLoggedIn;
  }

  /** Whether the client has logged in or is about to. */
  get isWanted(): boolean {
    return this.#isLoggedIn || this.#attempt !== null;
  }

  async begin(password: string): Promise<void> {
    if (this.#attempt) throw new Error('A login to the remote console is already under way.');
    if (this.#isLoggedIn) return;
    await new Promise<void>(
      (resolve, reject) => (this.#attempt = { password, sentMs: null, resolve, reject }),
    );
  }

  /** Gives the password once, for sending now. */
  passwordToSend(nowMs: number): string | null {
    if (this.#attempt?.sentMs !== null) return null;
    this.#attempt.sentMs = nowMs;
    return this.#attempt.password;
  }

  accept(): void {
    if (!this.#attempt) return;
    this.#isLoggedIn = true;
    this.#attempt.resolve();
    this.#attempt = null;
  }

  fail(error: Error): void {
    this.#attempt?.reject(error);
    this.#attempt = null;
  }

  /** Servers refuse a login only in words. */
  takeLine(line: string): void {
    if (line.startsWith('Wrong password')) this.fail(new Error('Wrong password for the remote console.'));
    if (line.startsWith('No rcon password')) this.fail(new Error('The server has no remote console.'));
  }

  checkTimeout(nowMs: number, timeoutMs: number): void {
    if (nowMs - (this.#attempt?.sentMs ?? nowMs) > timeoutMs)
      this.fail(new Error('Timed out: the remote console did not answer.'));
  }
}
