package dev.allot.listener;

import java.nio.charset.StandardCharsets;
import org.glassfish.grizzly.Buffer;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.memory.Buffers;

/**
 * Answers {@code 503 unavailable} for an application that is not there yet, or no longer.
 *
 * <p>Payara listens for seconds before and after it, and would answer 403, 404 or 500, which a client takes as final.
 */
final class Gate extends BaseFilter {
    /** Set by Allot's {@code ListenerGate}, with which this jar shares no class. */
    private static final String STATE = "allot.gate";

    private static final String PROBE = "GET /health";

    private static final String PROBLEM = """
            {"status":503,"code":"unavailable","detail":"This node is starting or stopping.",\
            "type":"urn:allot:problem:unavailable","title":"Unavailable"}""";

    private static final String ANSWER = """
            HTTP/1.1 503 Service Unavailable\r
            Content-Type: application/problem+json\r
            Content-Length: %d\r
            Retry-After: 1\r
            Connection: close\r
            \r
            %s""".formatted(PROBLEM.length(), PROBLEM);

    @Override
    public NextAction handleRead(FilterChainContext context) {
        String state = System.getProperty(STATE, "closed");
        if (state.equals("open") || (state.equals("probes") && isProbe(context.getMessage()))) {
            return context.getInvokeAction();
        }
        context.write(Buffers.wrap(context.getMemoryManager(), ANSWER, StandardCharsets.US_ASCII));
        context.getConnection().closeSilently();
        return context.getStopAction();
    }

    private static boolean isProbe(Buffer read) {
        int start = read.position();
        return read.remaining() >= PROBE.length()
                && read.toStringContent(StandardCharsets.US_ASCII, start, start + PROBE.length())
                        .equals(PROBE);
    }
}
