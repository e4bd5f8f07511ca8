// The Notes pane and all that opens in it. It is served as one file, once the table is connected.

import "./book/leaves.js";
import "./book/notes.js";
import "./book/pins.js";
import "./book/rooms.js";
import "./book/evenings.js";
import "./book/village.js";
import "./book/adventures.js";
import "./book/manual.js";
