package candybar;

import java.io.IOException;

/** A call has failed because the network is not allowed. No game sees this class. */
final class NoSignal extends IOException {}
