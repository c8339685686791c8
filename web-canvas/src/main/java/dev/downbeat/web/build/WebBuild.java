package dev.downbeat.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.downbeat.streams.internal.Resources;
import dev.downbeat.streams.internal.WholeFile;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;

/** Makes the static files that play a game in a browser. The game is on this program's own class path. */
public final class WebBuild {
    private static final String TEAVM_RUNTIME = "/org/teavm/backend/wasm/wasm-gc-module-runtime.min.js";
    private static final String MARK = "<meta name=\"generator\" content=\"Downbeat\">";

    /** TeaVM goes as deep as the calls in the game do. */
    private static final long STACK_BYTES = 64 << 20;

    private WebBuild() {}

    /** Takes the game's main class, its name and the folder to write to. Exits with 2 if it cannot be built. */
    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        Thread work = new Thread(null, () -> System.exit(statusOf(args)), "downbeat-web", STACK_BYTES);
        work.setUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            System.exit(1);
        });
        work.start();
    }

    private static int statusOf(String[] args) {
        try {
            if (args.length != 3) {
                throw new IllegalArgumentException("give the game's main class, its name and a folder");
            }
            build(args[0], args[1], Path.of(args[2]));
            return 0;
        } catch (IllegalArgumentException | IOException refused) {
            System.err.println(refused instanceof IOException ? "cannot use a file: " + refused : refused.getMessage());
            return 2;
        }
    }

    private static void build(String main, String name, Path folder) throws IOException {
        Path index = folder.resolve("index.html");
        if (Files.exists(index) && !new String(Files.readAllBytes(index), UTF_8).contains(MARK)) {
            throw new IllegalArgumentException(index + " is another page, and is kept; choose another folder");
        }
        Files.createDirectories(folder);
        List<File> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList();
        Map<String, byte[]> contents = Assets.of(main, classPath);
        System.out.println("Compiling " + name + " to WebAssembly, which takes about a minute.");
        // No resource has an empty name.
        contents.put("", WasmCompiler.compile(main, classPath, WebBuild.class.getClassLoader(), contents.values()));
        byte[] pack = packed(contents);
        CRC32 version = new CRC32();
        version.update(pack);
        WholeFile.write(folder.resolve("downbeat-game.bin"), pack);
        WholeFile.write(folder.resolve("downbeat-runtime.js"), resource(TEAVM_RUNTIME));
        WholeFile.write(folder.resolve("downbeat-page.js"), resource("page.js"));
        WholeFile.write(folder.resolve("downbeat-worklet.js"), resource("worklet.js"));
        WholeFile.write(
                index,
                resource("index.html")
                        .replace("{version}", Long.toHexString(version.getValue()))
                        .replace("{size}", Integer.toString(pack.length))
                        .replace("{name}", name.replace("&", "&amp;").replace("<", "&lt;")));
        System.out.println("Wrote " + index + ", with " + pack.length / 1000 + " kB to download.");
    }

    /** Each name and its bytes, after their lengths. It is compressed here, since a plain host might not. */
    private static byte[] packed(Map<String, byte[]> contents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(bytes))) {
            for (Map.Entry<String, byte[]> file : contents.entrySet()) {
                for (byte[] part : List.of(file.getKey().getBytes(UTF_8), file.getValue())) {
                    out.writeInt(part.length);
                    out.write(part);
                }
            }
        }
        return bytes.toByteArray();
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Resources.open(WebBuild.class, name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
