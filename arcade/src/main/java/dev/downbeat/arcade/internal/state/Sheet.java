package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;

/** What a {@link MenuPage} offers. */
interface Sheet {
    String title();

    /** As many, whatever the state. */
    Seq<Row> rows(State state);

    State back(State state);

    /** What is drawn over the rows. */
    default Picture extra(State state, Vec size) {
        return Picture.empty();
    }

    /** See {@link Page#capture}. */
    default Option<State> capture(State state, Gesture gesture) {
        return Option.none();
    }

    default Option<Page.Interlude<?>> interlude() {
        return Option.none();
    }

    sealed interface Row {
        String label();

        String detail();
    }

    record Item(String label, String detail, Supplier<State> chosen) implements Row {
        Item(String label, Supplier<State> chosen) {
            this(label, "", chosen);
        }
    }

    /** Its level is from 0 to 1, and a key moves it by a step. */
    record Slider(String label, String detail, double level, double step, DoubleFunction<State> set) implements Row {}
}
