/** Starts the page. */
import {render} from 'preact';
import {App} from './app.js';
import {Session} from './session.js';

const root = document.body.appendChild(document.createElement('div'));
const session: Session = new Session(() => render(<App session={session} />, root));
session.connect();
