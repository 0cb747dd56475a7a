// All the tests, with one start of the browser.
import "./examples";
import "./hiding";
import "./keeping";
import "./reading";
import "./writing";
