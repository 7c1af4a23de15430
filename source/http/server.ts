/** Lets phones into a process's rooms. Load this with `import()`, so that only a server with a page pays for it. */
import {classDoor} from './class-door.js';
import {type RoomsBehindDoor, roomDoor} from './room-door.js';
import {serveDoor, type WebOptions, type WebServer} from './serve-door.js';

/** Serves the page at `/`, and at each room's code. Throws a `Problem` if the host or port cannot be used. */
export function startWebServer(options: WebOptions & RoomsBehindDoor): Promise<WebServer> {
	const lesson = options.onlyRoom === undefined ? undefined : options.rooms.find(options.onlyRoom);
	return serveDoor(lesson?.list ? classDoor(options, lesson, lesson.list) : roomDoor(options), options);
}
