// A type cast does not make a file name safe.
import { Request, Response } from 'express';
import { resolve } from 'path';

export class Reports {
  constructor(private readonly root: string) {}
  download = (req: Request, res: Response): void => {
    const name = req.query.name as unknown as string;
    res.download(resolve(this.root, name)); // expect: path-traversal
  };
}
