// A request value given to URL can replace its fixed base.
import type { FastifyPluginAsync } from 'fastify';
import axios from 'axios';

const plugin: FastifyPluginAsync = async (server) => {
  server.get('/preview', async (req) => {
    const target = new URL((req.query as { page: string }).page, 'https://docs.example.com');
    const { status } = await axios({ method: 'head', url: target.href }); // expect: ssrf
    return { status };
  });
};
export default plugin;
