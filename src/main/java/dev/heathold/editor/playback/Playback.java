package dev.heathold.editor.playback;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.places.Manning;
import dev.heathold.bots.NamedBot;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Names;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.map.Rooms;
import dev.heathold.editor.map.SiegeMoment;
import dev.heathold.editor.map.TeamChoice;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Result;
import dev.heathold.sim.Siege;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The siege being watched, or played. Changing the room ends it, but the chase can be switched as it runs. */
public final class Playback {
    /** In ticks a second. */
    public static final List<Integer> SPEEDS = List.of(2, 5, 10, 20, 50, 200, 1000);

    private static final int STEERING_SPEED = 10;
    private static final List<Setting<?>> RETUNABLE =
            Pieces.joined(List.of(Settings.CHASE), Settings.inGroup(Settings.SCENT_RATE.group()));

    public final Value<Boolean> open = new Value<>(false);
    public final Value<Boolean> playing = new Value<>(false);
    public final Value<Boolean> steering = new Value<>(false);

    /** The bot or the saved episode that gives the open siege's orders, in place of the room's tactic. */
    public final Value<Optional<NamedBot>> playedBy = Value.empty();

    public final Value<Integer> speed = new Value<>(20);

    /** Where the playhead is. The moment on screen follows as soon as it is worked out. */
    public final Value<Integer> tick = new Value<>(0);

    /** The end of the timeline: the siege's own, or the furthest that a steered one has come. */
    public final Value<Integer> length = new Value<>(0);

    /** The tick of each wave's start, as far as the timeline goes. */
    public final Value<List<Integer>> waveStarts = new Value<>(List.of());

    public final Recompute<SiegeMoment> moment;

    /** The defender whose orders are shown. */
    public final Value<Optional<Integer>> followed = Value.empty();

    /** The tick at which the chase or the scent was last switched, or 0. What came before was played the old way. */
    public final Value<Integer> switchedAt = new Value<>(0);

    private final EditedRoom edited;
    private final BotChoice bots;
    private final Rooms rooms;
    private final Value<Integer> seed;
    private final Value<Integer> chosenDefender;
    private final Value<Boolean> arrows;
    private final Value<String> notice;
    private final Jobs jobs;
    private final Recompute<Optional<Replay>> setUp;
    private final Recompute<Replay.Course> lookAhead;
    private List<Replay.Order> orders = List.of();
    private Scenario besieged;

    /** The room that the last tick on the timeline is played in. */
    private Scenario retunedTo;

    private double ticksDue;
    private int lastPress;

    public Playback(
            EditedRoom edited,
            Rooms rooms,
            BotChoice bots,
            Value<Integer> seed,
            Value<Integer> chosenDefender,
            Value<Boolean> arrows,
            Jobs jobs,
            Value<String> notice) {
        this.edited = edited;
        this.rooms = rooms;
        this.bots = bots;
        this.seed = seed;
        this.chosenDefender = chosenDefender;
        this.arrows = arrows;
        this.notice = notice;
        this.jobs = jobs;
        besieged = edited.room.get();
        retunedTo = besieged;
        moment = new Recompute<>(jobs);
        setUp = new Recompute<>(jobs);
        lookAhead = new Recompute<>(jobs);
        setUp.result.onChange(this::begin);
        lookAhead.result.watch(found -> found.ifPresent(course -> {
            length.set(course.ticks());
            waveStarts.set(course.waveStarts());
        }));
        moment.result.watch(shown -> shown.ifPresent(now -> markWaves(now.frame())));
        moment.result.watch(shown -> shown.flatMap(SiegeMoment::result).ifPresent(this::end));
        edited.room.onChange(this::followRoom);
        seed.onChange(this::stop);
        rooms.team.size.onChange(this::stop);
        arrows.onChange(this::show);
        bots.bot.onChange(this::startOver);
    }

    /** Plays an open siege again from its start, as when its bot has been saved or its tactic changed. */
    private void startOver() {
        if (open.get()) {
            Optional<Integer> defender = followed.get();
            stop();
            followed.set(defender);
            playOrPause();
        }
    }

    /** Follows the defender that is on a cell at this moment, and returns whether there is one. */
    public boolean follow(Cell cell) {
        Optional<Integer> found = moment.result.get().stream()
                .flatMap(shown -> shown.frame().team().stream())
                .filter(status -> status.body().at().equals(cell))
                .map(status -> status.body().id())
                .findFirst();
        found.ifPresent(defender -> {
            followed.set(found);
            chosenDefender.set(defender);
        });
        return found.isPresent();
    }

    public void playOrPause() {
        if (isAtEnd() && switchedAt.get() > 0) {
            stop();
        } else if (isAtEnd()) {
            seek(0);
        }
        playing.set(!playing.get());
        prepare();
    }

    public void step(int ticks) {
        playing.set(false);
        if (open.get() && !(ticks > 0 && isAtEnd())) {
            seek(Math.max(0, tick.get() + ticks));
        }
        prepare();
    }

    public void seek(int to) {
        tick.set(to);
        length.set(Math.max(length.get(), to));
        show();
    }

    public void stop() {
        if (open.get()) {
            notice.set("");
        }
        playing.set(false);
        steering.set(false);
        open.set(false);
        followed.set(Optional.empty());
        orders = List.of();
        lastPress = 0;
        switchedAt.set(0);
        Optional<Replay> played = replay();
        List.of(setUp, lookAhead, moment).forEach(Recompute::clear);
        played.ifPresent(replay -> jobs.start(
                () -> {
                    replay.close();
                    return replay;
                },
                closed -> {},
                () -> {}));
        tick.set(0);
        length.set(0);
        waveStarts.set(List.of());
    }

    /** Lets time pass. On a map too large to keep up, the siege slows down, and no work piles up. */
    public void advance(double seconds) {
        if (playing.get() && moment.result.get().isPresent()) {
            ticksDue = Math.min(ticksDue + seconds * speed.get(), 1 + speed.get() / 4.0);
            if (ticksDue >= 1 && !moment.stale.get()) {
                seek(tick.get() + (int) ticksDue);
                ticksDue %= 1;
            }
        }
    }

    /** Turns play mode on or off. */
    public void toggleSteering() {
        steering.set(!steering.get());
        if (steering.get()) {
            speed.set(Math.min(speed.get(), STEERING_SPEED));
            notice.set("The arrow keys steer defender " + (steered() + 1) + ", and the others follow it.");
            if (!playing.get()) {
                playOrPause();
            }
        }
    }

    /**
     * Sends the chosen defender one way, or with none has it stand and shoot. What had happened after this moment is
     * forgotten.
     *
     * @param pressed whether a key went down. One that comes up counts from the next tick, so that a tap is a step
     */
    public void steer(Optional<Direction> way, boolean pressed) {
        if (steering.get() && replay().isPresent()) {
            int defender = steered();
            lastPress = pressed ? tick.get() : lastPress;
            order(
                    !pressed && lastPress == tick.get() ? lastPress + 1 : tick.get(),
                    siege -> siege.steer(defender, way.orElse(null)));
        }
    }

    /** Returns the defender that the arrow keys steer. */
    public int steered() {
        Scenario room = replay().map(played -> played.room).orElse(besieged);
        return Math.max(0, Math.min(chosenDefender.get(), room.defenders().size() - 1));
    }

    private void order(int when, Consumer<Siege> action) {
        orders = Pieces.joined(
                orders.stream().filter(order -> order.tick() <= when).toList(),
                List.of(new Replay.Order(when, action)));
        lookAhead.clear();
        length.set(tick.get());
        waveStarts.set(
                waveStarts.get().stream().filter(start -> start <= tick.get()).toList());
        show();
    }

    /** Plays the room as it would be under other rules, or with another team. */
    public void play(Scenario variant) {
        stop();
        playing.set(true);
        prepare(rooms.now.get().then(variant), new TeamChoice.Meant(OptionalInt.empty(), rooms.team.effort.get()));
    }

    /** Plays one siege of a batch or a tournament, with its own team and its own bot. */
    public void watch(dev.heathold.report.Result.Match match) {
        stop();
        playing.set(true);
        prepare(
                rooms.now.get().then(match.room()),
                new TeamChoice.Meant(OptionalInt.empty(), rooms.team.effort.get()),
                match.bot().orElse(null),
                match.seed());
        notice.set("Seed " + match.seed() + ", " + match.label() + ". Click a defender to see its orders.");
    }

    private void prepare() {
        prepare(rooms.now.get(), rooms.team.meant());
    }

    private void prepare(Analysis analysis, TeamChoice.Meant team) {
        prepare(analysis, team, bots.bot.get().orElse(null), seed.get());
    }

    private void prepare(Analysis analysis, TeamChoice.Meant team, @Nullable NamedBot bot, long firstSeed) {
        if (!open.get()) {
            besieged = analysis.scenario();
            retunedTo = besieged;
            playedBy.set(Optional.ofNullable(bot));
            open.set(true);
            if (!Manning.keepsTeam(besieged, team.size())) {
                notice.set("Finding the team's best place…");
            }
            setUp.request(guarded(() -> team.in(analysis, rooms.workers)
                    .map(Analysis::scenario)
                    .filter(room -> !room.entrances().isEmpty())
                    .map(room -> new Replay(room, bot, firstSeed, rooms.workers))));
        }
    }

    private void begin() {
        setUp.result
                .get()
                .ifPresent(made -> made.ifPresentOrElse(
                        replay -> {
                            if (!replay.room.equals(besieged) && !steering.get()) {
                                notice.set("The team stands on its best place, as under Hold and Review.");
                            }
                            if (orders.isEmpty()) {
                                lookAhead.request(guarded(replay::course));
                            }
                            show();
                        },
                        () -> {
                            stop();
                            notice.set("A siege needs an entrance, and a cell to hold. Press 5 and paint an entrance.");
                        }));
    }

    private void show() {
        int wanted = tick.get();
        List<Replay.Order> given = orders;
        boolean withSteps = arrows.get();
        replay().ifPresent(replay -> moment.request(guarded(() -> replay.at(wanted, given, withSteps))));
    }

    private <T> Supplier<T> guarded(Supplier<T> job) {
        Function<Supplier<T>, T> guard = bots.guard();
        return () -> guard.apply(job);
    }

    /** Nobody knows ahead how a steered siege will go, so its waves are marked as they come. */
    private void markWaves(Frame frame) {
        int unmarked = frame.waves() - waveStarts.get().size();
        if (unmarked > 0) {
            waveStarts.set(Pieces.joined(waveStarts.get(), Collections.nCopies(unmarked, frame.ticks())));
        }
    }

    private void end(Result result) {
        if (tick.get() >= result.ticks()) {
            playing.set(false);
            tick.set(result.ticks());
            length.set(result.ticks());
        }
    }

    private boolean isAtEnd() {
        return moment.result.get().flatMap(SiegeMoment::result).isPresent();
    }

    private Optional<Replay> replay() {
        return setUp.result.get().flatMap(made -> made);
    }

    private void followRoom() {
        Scenario room = edited.room.get();
        Settings retuned = besieged.settings()
                .with(RETUNABLE.stream().map(room.settings()::valueOf).toList());
        Tactic tactic = room.get(Settings.TACTIC);
        if (open.get()
                && tactic != retunedTo.get(Settings.TACTIC)
                && retunedTo.with(Settings.TACTIC, tactic).equals(room)) {
            startOver();
        } else if (!open.get()
                || !Names.areAllThatDiffers(
                        besieged.toBuilder().settings(retuned).build(), room)) {
            stop();
        } else if (!retuned.equals(retunedTo.settings())) {
            retunedTo = room;
            if (isAtEnd() || (tick.get() == 0 && !steering.get())) {
                // There is nothing to switch in the middle of, so it is the whole siege that is wanted the new way.
                boolean wasPlaying = playing.get();
                stop();
                prepare();
                playing.set(wasPlaying);
            } else {
                switchedAt.set(tick.get());
                order(tick.get(), siege -> siege.retune(retuned));
            }
        }
    }
}
