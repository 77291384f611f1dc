package dev.allot.listener;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.http.HttpContent;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.http.util.RequestURIRef;

/**
 * Keeps the container from interpreting the names in an API path.
 *
 * <p>It would refuse {@code a%5Cb}, climb out of the API on {@code ..%2F..}, and cut a name at {@code ;jsessionid=}.
 * So it is given a harmless path to route by, while the servlet still reads the names as they were sent.
 */
final class OpaquePaths extends BaseFilter {
    private static final String API = "/v1/";

    @Override
    public NextAction handleRead(FilterChainContext context) throws IOException {
        HttpContent content = context.getMessage();
        RequestURIRef uri = ((HttpRequestPacket) content.getHttpHeader()).getRequestURIRef();
        if (!uri.isDecoded() && uri.getRequestURIBC().startsWith(API, 0)) {
            String sent = uri.getURI();
            uri.setDefaultURIEncoding(StandardCharsets.UTF_8);
            uri.setURI(API);
            // The decoded form is computed once, and kept.
            uri.getDecodedRequestURIBC(true);
            uri.setURI(sent.replace(";", "%3B"));
        }
        return context.getInvokeAction();
    }
}
