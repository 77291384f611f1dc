package dev.allot.notifications.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns {@code tcp://host:port?option=value} into the connector parameters that the resource adapter takes. */
final class BrokerUrl {
    static final String VARIABLE = "ALLOT_BROKER_URL";

    private static final Pattern URL =
            Pattern.compile("tcp://(?<host>[\\w.-]+|\\[[0-9a-fA-F:.]+])(:(?<port>\\d{1,5}))?/?(\\?(?<options>[^,]*))?");

    private static final Pattern OPTION = Pattern.compile("([\\w-]+)=(.+)");

    private BrokerUrl() {}

    static String connectorParameters(String url) {
        Matcher parts = URL.matcher(url.strip());
        if (!parts.matches()) {
            throw malformed();
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        parameters.put("host", parts.group("host").replaceAll("[\\[\\]]", ""));
        parameters.put("port", Objects.requireNonNullElse(parts.group("port"), "61616"));
        parameters.put("connect-timeout-millis", "3000");
        // Lets messages share a system call. Nothing waits this long: a commit flushes them.
        parameters.put("batchDelay", "100");
        // Otherwise the JVM's stores, which Payara always names, win over those in the URL.
        parameters.put("forceSSLParameters", "true");
        for (String text :
                Objects.requireNonNullElse(parts.group("options"), "").split("[&;]", -1)) {
            Matcher option = OPTION.matcher(text);
            if (option.matches()) {
                parameters.put(option.group(1), option.group(2));
            } else if (!text.isEmpty()) {
                throw malformed();
            }
        }
        return parameters.entrySet().stream()
                .map(parameter -> parameter.getKey() + "=" + parameter.getValue())
                .collect(Collectors.joining(";"));
    }

    /** Does not quote the URL, whose options may hold a password. */
    private static IllegalArgumentException malformed() {
        return new IllegalArgumentException(
                VARIABLE + " must look like tcp://host:port or tcp://host:port?option=value");
    }
}
