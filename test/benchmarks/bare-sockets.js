/** The least that a WebSocket server can do: whatever one socket sends, it sends to each of the others. */
import {WebSocketServer} from 'ws';

const server = new WebSocketServer({host: '127.0.0.1', port: Number(process.argv[2])});
server.on('connection', sender =>
	sender.on('message', data => {
		const text = String(data);
		for (const socket of server.clients) if (socket !== sender) socket.send(text);
	}),
);
