/** Either end of a line to a worker: a `Worker`, its `self`, or a `MessagePort`. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: 'message' | 'error', listener: (event: object) => void): void;
}

interface Reply {
  readonly id: number;
  readonly answer?: unknown;
  readonly failure?: string;
}

/** The worker's end: it answers each question of a `WorkerLine`, or says what was thrown. */
export function answerOn<Question>(port: Port, answer: (question: Question) => unknown): void {
  port.addEventListener('message', (event) => {
    const { id, question } = (event as { data: { id: number; question: Question } }).data;
    try {
      port.postMessage({ id, answer: answer(question) });
    } catch (error) {
      port.postMessage({ id, failure: String(error) });
    }
  });
}

/** The page's end. */
export class WorkerLine<Question> {
  readonly #port: Port;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #asked = 0;
  #failure: string | undefined;

  constructor(port: Port) {
    this.#port = port;
    port.addEventListener('message', (event) => this.#hear((event as { data: Reply }).data));
    port.addEventListener('error', () => {
      this.#failure = 'its worker could not be run';
      for (const id of this.#waiting.keys()) this.#hear({ id, failure: this.#failure });
    });
  }

  async ask<Answer>(question: Question): Promise<Answer> {
    const id = ++this.#asked;
    const { answer, failure } = await new Promise<Reply>((resolve) => {
      this.#waiting.set(id, resolve);
      if (this.#failure === undefined) this.#port.postMessage({ id, question });
      else this.#hear({ id, failure: this.#failure });
    });
    if (failure !== undefined) throw new Error(`The computer could not move: ${failure}`);
    return answer as Answer;
  }

  #hear(reply: Reply): void {
    this.#waiting.get(reply.id)?.(reply);
    this.#waiting.delete(reply.id);
  }
}
