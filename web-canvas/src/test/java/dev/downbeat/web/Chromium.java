package dev.downbeat.web;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;

/** A window of Chromium's, driven by its DevTools protocol, and a plain server of one folder on the loopback address. */
final class Chromium implements AutoCloseable {
    /** What pages have written to the console. */
    final List<String> console = new CopyOnWriteArrayList<>();

    private final Map<Integer, CompletableFuture<JsonObject>> answers = new ConcurrentHashMap<>();
    private final HttpServer server;
    private final Process process;
    private final WebSocket socket;
    private final Path downloads;
    private String session;

    Chromium(Path site, Path scratch) throws Exception {
        server = serve(site);
        downloads = Files.createDirectories(scratch.resolve("downloads"));
        Path profile = scratch.resolve("profile");
        List<String> command = new ArrayList<>(List.of(System.getenv().getOrDefault("CHROMIUM", "chromium")));
        command.addAll(List.of(("--disable-gpu --disable-quic --no-first-run --disable-background-networking"
                        + " --disable-component-update --disable-sync --disable-features=BackForwardCache --remote-debugging-port=0 --window-size=1400,950")
                .split(" ")));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.addAll(List.of("--user-data-dir=" + profile, "about:blank"));
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve("chromium.log").toFile())
                .start();
        Path port = profile.resolve("DevToolsActivePort");
        await(
                "Chromium to start",
                () -> Files.exists(port) && Files.readAllLines(port).size() == 2);
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(port))), new Listener())
                .join();
        send("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        openTab();
    }

    /** Goes on in a new tab. Closing the result closes that, and comes back. */
    AutoCloseable openTab() throws Exception {
        String earlier = session;
        session = null;
        String tab = send("Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .getAsString();
        session = send("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                .get("sessionId")
                .getAsString();
        send("Runtime.enable", Map.of());
        send("Page.enable", Map.of());
        return () -> {
            session = earlier;
            send("Target.closeTarget", Map.of("targetId", tab));
            awaitTrue("!document.hidden");
        };
    }

    JsonObject send(String method, Map<String, ?> parameters) throws Exception {
        JsonObject message = new Gson()
                .toJsonTree(Map.of("id", answers.size(), "method", method, "params", parameters))
                .getAsJsonObject();
        if (session != null) {
            message.addProperty("sessionId", session);
        }
        CompletableFuture<JsonObject> answer = new CompletableFuture<>();
        answers.put(answers.size(), answer);
        socket.sendText(message.toString(), true).join();
        JsonObject reply = answer.get(120, TimeUnit.SECONDS);
        if (reply.has("error")) {
            throw new AssertionError(method + ": " + reply);
        }
        return reply.getAsJsonObject("result");
    }

    JsonElement eval(String script) throws Exception {
        JsonObject reply =
                send("Runtime.evaluate", Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
        if (reply.has("exceptionDetails")) {
            throw new AssertionError(script + ": " + reply);
        }
        return reply.getAsJsonObject("result").get("value");
    }

    void go(String address) throws Exception {
        send(
                "Page.navigate",
                Map.of("url", "http://127.0.0.1:" + server.getAddress().getPort() + "/" + address));
    }

    /** Loads a page, and waits until it asks for a click. */
    void open(String address) throws Exception {
        eval("window.isOld = true");
        go(address);
        awaitTrue(
                "!window.isOld && (document.querySelector('#watch')?.hidden === false || document.body?.dataset.status)");
    }

    void screen(int width, int height, double scale, boolean touch) throws Exception {
        send(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", scale, "mobile", touch));
        send("Emulation.setTouchEmulationEnabled", Map.of("enabled", touch, "maxTouchPoints", 5));
    }

    /** Starts the game, and waits for its first frame. */
    void start() throws Exception {
        click("#status");
        awaitTrue("document.querySelector('canvas').hasAttribute('width') || 'status' in document.body.dataset");
    }

    void click(String selector) throws Exception {
        JsonObject box = eval("document.querySelector('" + selector + "').getBoundingClientRect().toJSON()")
                .getAsJsonObject();
        for (String type : List.of("mousePressed", "mouseReleased")) {
            send(
                    "Input.dispatchMouseEvent",
                    Map.of(
                            "type",
                            type,
                            "button",
                            "left",
                            "clickCount",
                            1,
                            "x",
                            box.get("x").getAsDouble() + 10,
                            "y",
                            box.get("y").getAsDouble() + 10));
        }
    }

    void key(String code, boolean down) throws Exception {
        send(
                "Input.dispatchKeyEvent",
                Map.of("type", down ? "keyDown" : "keyUp", "code", code, "key", code.equals("Space") ? " " : code));
    }

    void tap(String... codes) throws Exception {
        for (String code : codes) {
            key(code, true);
            key(code, false);
        }
    }

    /** Each finger that is down, as an x and a y. */
    void touch(String type, int... places) throws Exception {
        List<Map<String, Integer>> fingers = new ArrayList<>();
        for (int i = 0; i < places.length; i += 2) {
            fingers.add(Map.of("id", i, "x", places[i], "y", places[i + 1]));
        }
        send("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }

    void choose(Path replay) throws Exception {
        JsonElement input = send("Runtime.evaluate", Map.of("expression", "document.querySelector('input')"))
                .getAsJsonObject("result")
                .get("objectId");
        send("DOM.setFileInputFiles", Map.of("objectId", input, "files", List.of(replay.toString())));
        awaitTrue("downbeatPage.replay !== null");
    }

    /** Downloads the replay until it has some text in it, however slowly a busy machine plays. */
    Path saveReplay(Path to, String awaited) throws Exception {
        Callable<List<File>> saved =
                () -> List.of(downloads.toFile().listFiles((folder, name) -> name.endsWith(".replay")));
        awaitTrue("!document.querySelector('#save').disabled");
        await("\"" + awaited + "\" in the replay", () -> {
            Thread.sleep(500);
            send(
                    "Runtime.evaluate",
                    Map.of("expression", "document.querySelector('#save').click()", "userGesture", true));
            await("the replay to download", () -> !saved.call().isEmpty());
            Files.move(saved.call().get(0).toPath(), to, StandardCopyOption.REPLACE_EXISTING);
            return Files.readString(to).contains(awaited);
        });
        click("#pause");
        return to;
    }

    void screenshot(Path png) throws Exception {
        Files.write(
                png,
                Base64.getDecoder()
                        .decode(send("Page.captureScreenshot", Map.of())
                                .get("data")
                                .getAsString()));
    }

    /** Waits for the game to end, and returns its exit status. */
    int status() throws Exception {
        awaitTrue("'status' in document.body.dataset");
        return eval("document.body.dataset.status").getAsInt();
    }

    void awaitTrue(String script) throws Exception {
        await(script, () -> eval("Boolean(" + script + ")").getAsBoolean());
    }

    @Override
    public void close() {
        server.stop(0);
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroy();
        process.onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }

    void await(String what, Callable<Boolean> done) throws Exception {
        for (long start = System.nanoTime(); !done.call(); Thread.sleep(50)) {
            if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(60)) {
                throw new AssertionError("waited a minute for " + what + "; the console has " + console);
            }
        }
    }

    private static HttpServer serve(Path site) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String name = exchange.getRequestURI().getPath().replaceFirst("/$", "/index.html");
            Path file = site.resolve(name.substring(1));
            try (exchange) {
                if (name.endsWith(".js") || name.endsWith(".html")) {
                    exchange.getResponseHeaders()
                            .add("Content-Type", name.endsWith(".js") ? "text/javascript" : "text/html");
                }
                exchange.sendResponseHeaders(Files.exists(file) ? 200 : 404, 0);
                if (Files.exists(file)) {
                    Files.copy(file, exchange.getResponseBody());
                }
            }
        });
        server.start();
        return server;
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                JsonObject message = JsonParser.parseString(text.toString()).getAsJsonObject();
                text.setLength(0);
                if (message.has("id")) {
                    answers.get(message.get("id").getAsInt()).complete(message);
                } else if (message.get("method").getAsString().equals("Runtime.consoleAPICalled")) {
                    message.getAsJsonObject("params")
                            .getAsJsonArray("args")
                            .forEach(word -> console.add(
                                    word.getAsJsonObject().has("value")
                                            ? word.getAsJsonObject()
                                                    .get("value")
                                                    .getAsString()
                                            : word.toString()));
                } else if (message.get("method").getAsString().equals("Runtime.exceptionThrown")) {
                    console.add(message.get("params").toString());
                }
            }
            from.request(1);
            return null;
        }
    }
}
