package dev.downbeat.arcade.internal.state;

import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Offers to go on with the last run, which stands behind it. */
public record ContinueSheet() implements Sheet {
    public static State open(State state) {
        return state.opening(MenuPage.of(new ContinueSheet()));
    }

    @Override
    public String title() {
        return "WELCOME BACK";
    }

    @Override
    public Seq<Row> rows(State state) {
        return List.of(new Item("CONTINUE", state::resumed), new Item("NEW GAME", state::restarted));
    }

    @Override
    public State back(State state) {
        return state.resumed();
    }
}
