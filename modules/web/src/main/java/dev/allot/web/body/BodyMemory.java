package dev.allot.web.body;

/** Bounds the heap that JSON bodies take together, however many arrive and whatever their shape. */
final class BodyMemory {
    /** Most bodies are this small. They cost less than their connection, and no large one can crowd them out. */
    private static final int FREE_BYTES = 1024;

    /** A buffer that doubles as it grows, and its final copy. */
    private static final int ARRIVING_COPIES = 3;

    /** The tree, the commands, their SQL and the answer each hold the text again. */
    private static final int WORKING_COPIES = 8;

    /** A parsed value costs this however short its text, so a body of empty objects grows thirtyfold. */
    private static final int BYTES_A_VALUE = 64;

    // Apart, so that bodies which are still arriving cannot starve those which could be answered.
    private final Allowance arriving;
    private final Allowance working;

    BodyMemory(long heapBytes) {
        arriving = new Allowance(heapBytes / 16);
        working = new Allowance(heapBytes / 8);
    }

    Allowance.Share arrival() {
        return arriving.share();
    }

    static void arrived(Allowance.Share arrival, int bytes) {
        if (bytes > FREE_BYTES) {
            arrival.growTo((long) ARRIVING_COPIES * bytes);
        }
    }

    /** Takes what the body will cost until it is answered, and returns what gives that back. */
    Runnable admit(byte[] body) {
        if (body.length <= FREE_BYTES) {
            return () -> {};
        }
        long values = 0;
        for (byte next : body) {
            if (next == ',' || next == '{' || next == '[') {
                values++;
            }
        }
        Allowance.Share share = working.share();
        share.growTo((long) WORKING_COPIES * body.length + BYTES_A_VALUE * values);
        return share::close;
    }
}
