package dev.downbeat.web.page;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.typedarrays.Int8Array;

/** Where the page starts the game, and where the game ends. */
public final class Entry {
    static final String RECORDED = "/tmp/run.replay";
    private static final String CHOSEN = "/tmp/chosen.replay";

    private Entry() {}

    /** Every run is recorded, so that the player can ask for its replay. */
    public static void main(String[] options) throws IOException {
        Storage.install();
        Seq<String> arguments = List.of(options).append("--record=" + RECORDED);
        Int8Array replay = Page.get().getReplay();
        if (replay != null) {
            Storage.write(CHOSEN, replay.copyToJavaArray());
        }
        HTMLDocument.current().getElementById("save").addEventListener("click", click -> {
            byte[] run = Storage.read(RECORDED);
            if (run != null) {
                Page.get().download(HTMLDocument.current().getTitle() + ".replay", Int8Array.copyFromJavaArray(run));
            }
        });
        try {
            game((replay == null ? arguments : arguments.append("--replay=" + CHOSEN)).toJavaArray(String[]::new));
            exit(0);
        } catch (RuntimeException | Error failure) {
            failure.printStackTrace();
            exit(1);
        }
    }

    /** Finishes the writes that are waiting, and stops. */
    public static void exit(int status) {
        Timers.stop();
        Page.get().ended(status);
    }

    /** A run that was continued has no replay until its next bar line. */
    static void written(String path) {
        if (path.equals(RECORDED)) {
            HTMLDocument.current().getElementById("save").removeAttribute("disabled");
        }
    }

    static boolean isOwnFile(String path) {
        return path.equals(RECORDED) || path.equals(CHOSEN);
    }

    /** The build makes this a call of the game's {@code main}. */
    private static native void game(String[] arguments);
}
