// What every page needs. It is served as one file.

import "./page.js";
import "./presses.js";
import "./forms.js";
import "./drafts.js";
import "./share.js";
