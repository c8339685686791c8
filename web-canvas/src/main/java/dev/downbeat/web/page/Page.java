package dev.downbeat.web.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int8Array;

/** What {@code page.js} has made ready by the time that the game starts. */
@JSClass(transparent = true)
public abstract class Page implements JSObject {
    @JSBody(script = "return downbeatPage;")
    public static native Page get();

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalize(String text, String form);

    /** One of the game's resources, by its whole name. */
    public abstract @Nullable Int8Array asset(String name);

    /** The replay that the player chose to watch. */
    @JSProperty
    abstract @Nullable Int8Array getReplay();

    @JSProperty
    abstract HTMLCanvasElement getCanvas();

    /** How many seconds after the worklet took it a sound was heard, when the page started. */
    @JSProperty
    abstract double getLag();

    /** The time of the audio context that is being heard now, in seconds. */
    abstract double heardTime();

    /** The port of a new audio worklet. */
    abstract Worklet.Port openSound();

    abstract void download(String name, Int8Array bytes);

    abstract void fillScreen(boolean full);

    abstract void showIcon(ImageData pixels);

    abstract void ended(int status);
}
