export { default as profile } from './profile.mjs';
export * as net from './net.mjs';
