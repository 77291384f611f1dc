package dev.allot.listener;

import java.io.IOException;
import org.glassfish.grizzly.Connection;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.http.HttpHeader;
import org.glassfish.grizzly.http.HttpPacket;
import org.glassfish.grizzly.nio.NIOConnection;

/**
 * Lets an answer wait for its reader in memory. Grizzly would block the writing thread for 30 seconds, so that a few
 * clients which stop reading would hold up everyone's answers.
 */
final class SlowReaders extends BaseFilter {
    private static final int NEVER_BLOCK = -1;

    /** An export or event stream has no end to wait for, so its writer is held back from here on. */
    private static final int STREAM_BYTES = 256 * 1024;

    /** A client that asks again with this much unread is not reading. */
    private static final int UNREAD_BYTES = 64 * 1024;

    private final FilterChainContext.CompletionListener afterWrite;

    private record Unsent(NIOConnection connection) implements MemoryBudget.Holder {
        @Override
        public long bytes() {
            return connection.isOpen() ? unsent(connection) : 0;
        }

        @Override
        public void drop() {
            connection.terminateSilently();
        }
    }

    SlowReaders(MemoryBudget answers) {
        afterWrite = context -> {
            if (unsent(context.getConnection()) > 0) {
                answers.note(new Unsent((NIOConnection) context.getConnection()));
            }
        };
    }

    @Override
    public NextAction handleRead(FilterChainContext context) throws IOException {
        if (unsent(context.getConnection()) > UNREAD_BYTES) {
            context.getConnection().terminateSilently();
            throw new IOException("The client does not read its answers");
        }
        return context.getInvokeAction();
    }

    @Override
    public NextAction handleWrite(FilterChainContext context) {
        if (context.getMessage() instanceof HttpPacket packet) {
            HttpHeader answer = packet.getHttpHeader();
            context.getConnection()
                    .setMaxAsyncWriteQueueSize(answer.getContentLength() < 0 ? STREAM_BYTES : NEVER_BLOCK);
            context.addCompletionListener(afterWrite);
        }
        return context.getInvokeAction();
    }

    private static int unsent(Connection<?> connection) {
        return ((NIOConnection) connection).getAsyncWriteQueue().spaceInBytes();
    }
}
