package dev.heathold.editor.view.playback;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.playback.Playback;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.Commands;
import dev.heathold.editor.view.rules.SettingControl;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.io.SafeText;
import dev.heathold.render.Figures;
import dev.heathold.render.OrderCaption;
import dev.heathold.render.SiegeCaption;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Settings;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The bar that plays a siege, and the clock that drives it. */
public final class SiegePlayer {
    private SiegePlayer() {}

    public static Node of(Workspace work, Commands commands, Node stages) {
        Playback playback = work.playback;
        FontIcon icon = new FontIcon(Feather.PLAY);
        ButtonBase play = Widgets.styled(commands.play.button("", icon, ""), Styles.ACCENT, "play");
        AnimationTimer clock = clock(playback);
        Value.watchAll(
                () -> {
                    icon.setIconCode(playback.playing.get() ? Feather.PAUSE : Feather.PLAY);
                    play.setText(playback.playing.get() ? "Pause" : playback.open.get() ? "Play" : "Watch");
                },
                playback.playing,
                playback.open);
        playback.playing.watch(playing -> {
            if (playing) {
                clock.start();
            } else {
                clock.stop();
            }
        });

        HBox controls = Widgets.row(
                commands.stepBack.button("", Feather.SKIP_BACK, ""),
                Widgets.named("step", commands.stepOn.button("", Feather.SKIP_FORWARD, "")),
                Widgets.named("stop", commands.stop.button("", Feather.SQUARE, "")),
                Widgets.stretched(new StackPane(WaveMarks.of(work), timeline(playback))),
                tick(work),
                speed(playback),
                Widgets.named(
                        "steer",
                        commands.steer.button(
                                "Steer",
                                Feather.MOVE,
                                "Play mode: the arrow keys steer the chosen defender while the zombies hunt it.")));
        // Until a siege is open there is only its button, and the stages have the rest of the row.
        playback.open.watch(open -> {
            Widgets.showIf(controls, open);
            Widgets.showIf(stages, !open);
        });
        return Widgets.styled(
                new VBox(
                        5,
                        TacticRows.problem(work.bots),
                        TacticRows.squadOffer(work),
                        order(work),
                        hunt(work),
                        Widgets.row(Widgets.named("play", play), Widgets.stretched(controls), stages)),
                "transport");
    }

    /** A lesson has a card with its one control in place of these rows. */
    private static void showInFreePlay(Workspace work, Node row) {
        Value.watchAll(
                () -> Widgets.showIf(
                        row,
                        work.playback.open.get() && work.classroom.lesson.get().isEmpty()),
                work.playback.open,
                work.classroom.lesson);
    }

    private static Node order(Workspace work) {
        Playback playback = work.playback;
        Label order = Widgets.named("order", Widgets.label(""));
        // One line, whatever a bot gives as its reason, or the maps would jump.
        Value.watchAll(
                () -> order.setText(playback.moment
                        .result
                        .get()
                        .flatMap(shown -> playback.followed
                                .get()
                                .map(defender -> new OrderCaption(shown.room(), shown.frame(), defender).words()))
                        .map(words -> Figures.capitalised(SafeText.forLine(words)))
                        .orElse("Click a defender to see its order, its target and its reason.")),
                playback.moment.result,
                playback.followed);
        Label outcome = Widgets.named("outcome", Widgets.styled(Widgets.rigid(Widgets.label("")), Styles.TEXT_BOLD));
        playback.moment.result.watch(moment -> outcome.setText(moment.flatMap(
                        last -> last.result().map(result -> SiegeCaption.outcome(last.frame(), result)))
                .map(Figures::capitalised)
                .orElse("")));
        HBox row = Widgets.row(order, new Spacer(), outcome);
        showInFreePlay(work, row);
        return row;
    }

    private static Node speed(Playback playback) {
        ComboBox<Integer> picker = Widgets.picker(Playback.SPEEDS, speed -> speed + " / s", playback.speed);
        picker.setAccessibleText("Ticks a second");
        return Widgets.rigid(Widgets.explained(picker, picker.getAccessibleText()));
    }

    private static AnimationTimer clock(Playback playback) {
        return new AnimationTimer() {
            private long last;

            @Override
            public void start() {
                last = System.nanoTime();
                super.start();
            }

            @Override
            public void handle(long pulse) {
                long now = System.nanoTime();
                playback.advance((now - last) / 1e9);
                last = now;
            }
        };
    }

    private static Node timeline(Playback playback) {
        Slider timeline = Widgets.named("timeline", Widgets.styled(Widgets.stretched(new Slider()), Styles.SMALL));
        timeline.setAccessibleText("Timeline");
        // If it kept the focus, closing the siege would pass that to the speed, which the arrows would then change.
        timeline.addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                event -> timeline.getScene().getRoot().requestFocus());
        Value<Boolean> following = new Value<>(false);
        Value.watchAll(
                () -> {
                    following.set(true);
                    timeline.setMax(Math.max(1, playback.length.get()));
                    timeline.setValue(playback.tick.get());
                    timeline.setDisable(!playback.open.get());
                    following.set(false);
                },
                playback.tick,
                playback.length,
                playback.open);
        timeline.valueProperty().addListener((property, old, tick) -> {
            if (!following.get()) {
                playback.playing.set(false);
                playback.seek(tick.intValue());
            }
        });
        return timeline;
    }

    private static Node tick(Workspace work) {
        Playback playback = work.playback;
        Label tick = Widgets.named("tick", Widgets.styled(new Label(), "tick"));
        Value.watchAll(
                () -> tick.setText(
                        SiegeCaption.clock(work.edited.room.get(), playback.tick.get(), playback.length.get())),
                playback.tick,
                playback.length,
                playback.open);
        return tick;
    }

    /** Returns what can be switched while a siege runs. */
    private static Node hunt(Workspace work) {
        Playback playback = work.playback;
        Node rate = Widgets.row(
                Widgets.rigid(Widgets.explained(new Label("Scent rate"), Settings.SCENT_RATE.meaning())),
                SettingControl.of(work.edited, Settings.SCENT_RATE).slider(),
                rate(work.edited));
        work.edited.room.watch(room -> Widgets.showIf(rate, room.get(Settings.CHASE) == Chase.HEAT));

        Label switched = Widgets.named("switched", Widgets.styled(new Label(), Styles.WARNING));
        Value.watchAll(
                () -> switched.setText(
                        playback.tick.get() < playback.switchedAt.get()
                                ? "only from " + SiegeCaption.clock(work.edited.room.get(), playback.switchedAt.get())
                                : ""),
                playback.tick,
                playback.switchedAt);
        HBox chase = Widgets.row(
                Widgets.rigid(new Label("Chase")),
                Widgets.named(
                        "chase",
                        Widgets.rigid(
                                SettingControl.of(work.edited, Settings.CHASE).choices())),
                rate,
                switched);
        work.research.watch(shown -> Widgets.showIf(chase, shown));
        HBox row = Widgets.row(
                Widgets.rigid(new Label("Tactic")),
                Widgets.rigid(new HBox(TacticRows.tactic(work, "player-tactic"))),
                chase);
        showInFreePlay(work, row);
        return row;
    }

    private static Node rate(EditedRoom edited) {
        Label rate = Widgets.rigid(new Label());
        edited.room.watch(room -> rate.setText(Figures.fixed(room.get(Settings.SCENT_RATE), 2)));
        return rate;
    }
}
