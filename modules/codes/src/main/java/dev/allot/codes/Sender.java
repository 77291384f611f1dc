package dev.allot.codes;

import dev.allot.kernel.Command;
import dev.allot.kernel.Request;

/** Who asks for an import or a generation: wraps its last step in a request with their name and idempotency key. */
public interface Sender {
    /** Allot itself, with no idempotency key. */
    Sender SYSTEM = (command, contentDigest) -> Request.system(command);

    /** The digest is the SHA-256 of what was sent, which tells a repeat from another use of the same key. */
    Request request(Command<?> command, byte[] contentDigest);
}
