// A wrapped method of a controller passes request data to a repository in another file.
import { Router } from 'express';
import { Users } from './users';
const wrap = (handler: Function) => (a: unknown, b: unknown, next: any) => Promise.resolve(handler(a, b)).catch(next);
class Controller {
  constructor(private users = new Users()) {}
  find = async (input: any, output: any) => output.json(await this.users.byName(input.query.name, +input.query.page));
}
export default Router().get('/users', wrap(new Controller().find));
