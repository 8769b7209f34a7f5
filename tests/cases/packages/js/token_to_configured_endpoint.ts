// The caller chooses where the token goes.
export class Client {
  constructor(private options: { baseUrl: string; token?: string }) {}
  get(path: string) {
    const token = this.options.token ?? process.env.SERVICE_TOKEN;
    return fetch(new URL(path, this.options.baseUrl), { headers: { authorization: `Bearer ${token}` } });
  }
}
