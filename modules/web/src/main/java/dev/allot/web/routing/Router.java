package dev.allot.web.routing;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the route of a request's path. */
public final class Router {
    private static final class Node {
        final Map<String, Node> children = new HashMap<>();
        final Map<String, Route> byMethod = new TreeMap<>();
        final Map<String, Map<String, Integer>> namesByMethod = new HashMap<>();

        @Nullable
        Node anyName;

        @Nullable
        Node rest;
    }

    /** @param names the path's decoded names; the remainder of a path that ends in * is called "*" */
    public record Match(Route route, Map<String, String> names) {}

    private final Node root = new Node();

    public Router(List<Route> routes) {
        routes.forEach(this::add);
    }

    private void add(Route route) {
        Node node = root;
        Map<String, Integer> names = new HashMap<>();
        String[] segments = split(route.path());
        for (int index = 0; index < segments.length; index++) {
            String segment = segments[index];
            if (segment.equals("*")) {
                names.put(segment, index);
                node.rest = Objects.requireNonNullElseGet(node.rest, Node::new);
                node = node.rest;
            } else if (segment.startsWith("{")) {
                names.put(segment.substring(1, segment.length() - 1), index);
                node.anyName = Objects.requireNonNullElseGet(node.anyName, Node::new);
                node = node.anyName;
            } else {
                node = node.children.computeIfAbsent(segment, literal -> new Node());
            }
        }
        node.namesByMethod.put(route.method(), names);
        if (node.byMethod.put(route.method(), route) != null) {
            throw new IllegalStateException(route.method() + " " + route.path() + " is declared twice");
        }
    }

    /** The methods that a path has: none if it is unknown. */
    public Set<String> methods(String rawPath) {
        Node node = find(split(rawPath));
        return node == null ? Set.of() : node.byMethod.keySet();
    }

    @Nullable
    public Match match(String method, String rawPath) {
        String[] segments = split(rawPath);
        Node node = find(segments);
        Route route = node == null ? null : node.byMethod.get(method);
        if (node == null || route == null) {
            return null;
        }
        Map<String, String> names = new HashMap<>();
        node.namesByMethod.getOrDefault(method, Map.of()).forEach((name, index) -> {
            int end = name.equals("*") ? segments.length : index + 1;
            names.put(name, Percent.decode(name, String.join("/", Arrays.copyOfRange(segments, index, end))));
        });
        return new Match(route, names);
    }

    private @Nullable Node find(String[] segments) {
        Node node = root;
        for (String segment : segments) {
            Node next = node.children.getOrDefault(segment, node.anyName);
            if (next == null) {
                return node.rest;
            }
            node = next;
        }
        return node;
    }

    private static String[] split(String path) {
        return path.substring(Math.min(1, path.length())).split("/", -1);
    }
}
