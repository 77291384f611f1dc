package dev.allot.web.body;

import dev.allot.kernel.Problem;
import dev.allot.kernel.ProblemException;

/** A share of the heap that requests draw on. One that finds too little left is refused at once. */
final class Allowance {
    private static final Problem SPENT = Problem.busy("This node has no memory to spare for another large body.");

    private final long capacity;
    private long taken;

    Allowance(long capacity) {
        this.capacity = capacity;
    }

    Share share() {
        return new Share();
    }

    /** What one request has taken. */
    final class Share implements AutoCloseable {
        private long own;

        /**
         * Raises the share to so many bytes. A request that is alone gets any number, or it could never succeed.
         *
         * @throws ProblemException {@code busy}
         */
        void growTo(long bytes) {
            synchronized (Allowance.this) {
                long others = taken - own;
                if (others > 0 && others + bytes > capacity) {
                    throw SPENT.exception();
                }
                own = bytes;
                taken = others + bytes;
            }
        }

        @Override
        public void close() {
            synchronized (Allowance.this) {
                taken -= own;
                own = 0;
            }
        }
    }
}
