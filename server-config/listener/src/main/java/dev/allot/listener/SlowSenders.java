package dev.allot.listener;

import java.io.IOException;
import org.glassfish.grizzly.Buffer;
import org.glassfish.grizzly.Connection;
import org.glassfish.grizzly.Grizzly;
import org.glassfish.grizzly.attributes.Attribute;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.http.HttpContent;

/** Closes a connection whose request trickles in. Grizzly's own timeouts start again with every byte. */
final class SlowSenders {
    private static final Attribute<Pace> PACE = Grizzly.DEFAULT_ATTRIBUTE_BUILDER.createAttribute(Pace.class.getName());

    private SlowSenders() {}

    private record Head(Connection<?> connection, Pace pace) implements MemoryBudget.Holder {
        @Override
        public long bytes() {
            return connection.isOpen() ? pace.unfinishedHeadBytes() : 0;
        }

        @Override
        public void drop() {
            connection.terminateSilently();
        }
    }

    /** Sees every read, including those of headers that are not yet complete. */
    static final class BeforeParser extends BaseFilter {
        /** Less than this is part of what any connection may cost. */
        private static final int SMALL_HEAD_BYTES = 4096;

        private final MemoryBudget heads;

        BeforeParser(MemoryBudget heads) {
            this.heads = heads;
        }

        @Override
        public NextAction handleRead(FilterChainContext context) throws IOException {
            long now = System.nanoTime();
            Pace pace = PACE.get(context.getConnection());
            if (pace == null) {
                pace = new Pace(now);
                PACE.set(context.getConnection(), pace);
            }
            pace.count(context.<Buffer>getMessage().remaining());
            if (pace.isTooSlow(now)) {
                context.getConnection().closeSilently();
                throw new IOException("The request arrived too slowly");
            }
            if (pace.unfinishedHeadBytes() > SMALL_HEAD_BYTES) {
                heads.note(new Head(context.getConnection(), pace));
            }
            return context.getInvokeAction();
        }
    }

    /** Stops the clock when a request is complete. */
    static final class AfterParser extends BaseFilter {
        @Override
        public NextAction handleRead(FilterChainContext context) {
            Pace pace = PACE.get(context.getConnection());
            if (pace != null) {
                pace.headArrived();
            }
            if (!context.<HttpContent>getMessage().getHttpHeader().isExpectContent()) {
                PACE.remove(context.getConnection());
            }
            return context.getInvokeAction();
        }
    }
}
