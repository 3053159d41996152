// The bytes that http sends, and what it makes of the bytes that it gets.
const { once } = require('node:events');
const http = require('node:http');
const net = require('node:net');

const host = '127.0.0.1';

async function textOf(stream) {
  let text = '';
  for await (const part of stream.setEncoding('latin1')) text += part;
  return text;
}

const routes = {
  '/plain': (response) => response.end('één'),
  '/none': (response) => response.writeHead(204).end('ignored'),
  '/head': (response) => response.setHeader('A', ['1', '2']).writeHead(201, 'Made', { B: 3 }).end(),
  '/chunks'(response) {
    response.write('one');
    response.addTrailers({ Sum: '3' });
    response.end('two');
  },
  '/echo': async (response, request) => {
    const body = await textOf(request).catch((error) => error.code);
    response.end(JSON.stringify([request.method, request.headers, body, request.trailers]));
  },
};

const request = (line, rest = '\r\n') => `${line} HTTP/1.1\r\nHost: h\r\n${rest}`;
const last = request('GET /plain', 'Connection: close\r\n\r\n');
const requests = [
  request('GET /plain') + request('HEAD /plain') + request('GET /none') + last,
  request('GET /head') + request('GET /chunks') + last,
  'GET /chunks HTTP/1.0\r\n\r\n',
  'GET /plain HTTP/1.1\r\n\r\n',
  request(
    'POST /echo',
    'Content-Length: 2\r\nX: 1\r\nx: \xe9\r\nCookie: a\r\nCookie: b\r\n\r\nhi',
  ) + last,
  request('PUT /echo', 'Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n2\r\nbc\r\n0\r\nT: v\r\n\r\n') +
    last,
  request('POST /echo', 'Expect: 100-continue\r\nContent-Length: 1\r\n\r\nx') + last,
  request('NONSENSE /plain'),
  'nonsense without an end',
  request('GET /plain', 'Bad Name: x\r\n\r\n'),
  request('GET /plain', `Long: ${'x'.repeat(17000)}\r\n\r\n`),
];

async function tryServer() {
  const server = http.createServer((incoming, response) => {
    response.sendDate = false;
    routes[incoming.url](response, incoming);
  });
  await once(server.listen(0, host), 'listening');
  for (const text of requests) {
    const socket = net.connect(server.address().port, host);
    socket.write(text, 'latin1');
    console.log(JSON.stringify((await textOf(socket)).replace(/Date: .*/, '')));
  }
  server.close();
}

const responses = [
  'HTTP/1.1 200 Fine\r\nContent-Length: 2\r\nSet-Cookie: a\r\n\r\nhi',
  'HTTP/1.1 103 Hints\r\n\r\nHTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n',
  'HTTP/1.0 404 No\r\n\r\nuntil the end',
  'HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\ncut',
  'nonsense at length\r\n\r\n',
  '',
];

async function tryClient(answer) {
  const server = net.createServer(async (socket) => {
    const [received] = await once(socket, 'data');
    console.log(JSON.stringify(`${received}`.replace(/:\d+\r/, '\r')));
    socket.end(answer);
    server.close();
  });
  await once(server.listen(0, host), 'listening');
  try {
    const url = `http://user:secret@${host}:${server.address().port}/a b?c`;
    const [response] = await once(http.request(url, { method: 'post' }).end('body'), 'response');
    console.log(
      response.statusCode,
      response.statusMessage,
      response.headers,
      await textOf(response),
    );
  } catch (error) {
    console.log(error.code, error.message);
  }
}

async function main() {
  await tryServer();
  for (const answer of responses) await tryClient(answer);
}

main();
