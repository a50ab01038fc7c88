package dev.heathold.editor.experiments;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.balance.SweepExperiment;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.Host;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.playtest.LogFlags;
import dev.heathold.analysis.playtest.PlaytestExperiment;
import dev.heathold.bots.NamedBot;
import dev.heathold.catalogue.Catalogue;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.rules.Knob;
import dev.heathold.editor.state.Value;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.render.Figures;
import dev.heathold.render.Ghost;
import dev.heathold.report.Result;
import dev.heathold.scenario.LevelNotes;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs any experiment of the catalogue on the room, when a person asks, and keeps its last result as a {@link Card}. */
public final class Experiments {
    /** A job of more seconds than this waits for a yes. */
    private static final double LONG_SECONDS = 60;

    private static final String GO = "Go ahead";
    private static final String SAMPLE = "Measure a sample";

    /** An experiment, under its command's name. */
    public record Offer(String name, Experiment experiment, Declaration declared) {}

    private record Cost(long sieges, double seconds) {}

    /** Whom a result is for, beside its room. What an experiment doesn't go by is left out. */
    private record Players(int size, Optional<NamedBot> bot) {}

    /** One call, but for its workers. */
    private record Call(
            Offer offer, List<Request.Room> rooms, Map<Parameter<?>, List<String>> typed, Host host, Players players) {
        Request on(Workers workers) {
            return new Request(offer.declared, rooms, typed, host, workers);
        }
    }

    public final List<Offer> offers;

    /** The last result of each, newest first. */
    public final Value<List<Card>> cards = new Value<>(List.of());

    /** The answers so far of an experiment that is under way. */
    public final Value<Optional<Card>> underWay = Value.empty();

    /** The card that was made last, even if it has been dismissed. */
    public final Value<Optional<Card>> newest = Value.empty();

    /** The names of the experiments that are on show: on the Review page, and among the research tools. */
    public final Value<String> topic = new Value<>("review");

    public final Value<String> researchTopic = new Value<>("simulate");

    /** What is left to accept of the Review page's advice. */
    public final Value<List<Ghost>> ghosts = new Value<>(List.of());

    /** False while the map is needed for the ranked positions, whose numbers the ghosts' would be taken for. */
    public final Value<Boolean> showsGhosts = new Value<>(true);

    public final SiegeHistory history;

    private final Workspace work;

    public Experiments(Catalogue catalogue, Workspace work) {
        this.work = work;
        offers = catalogue.names().stream()
                .map(name -> {
                    Experiment experiment = catalogue.make(name);
                    return new Offer(name, experiment, experiment.declaration());
                })
                .toList();
        history = new SiegeHistory(work.rooms);
        Value.watchAll(
                () -> {
                    cards.get().forEach(Card::follow);
                    underWay.get().ifPresent(Card::follow);
                    ghosts.set(cardOf(topic.get())
                            .filter(card -> showsGhosts.get())
                            .flatMap(card -> card.open.get())
                            .orElse(List.of())
                            .stream()
                            .flatMap(change -> change.ghosts().stream())
                            .toList());
                },
                work.edited.room,
                work.rooms.team.size,
                work.bots.bot,
                cards,
                topic,
                showsGhosts);
    }

    public List<Offer> on(Declaration.Page page) {
        return offers.stream().filter(offer -> offer.declared.page == page).toList();
    }

    public Value<String> topicOn(Declaration.Page page) {
        return page == Declaration.Page.REVIEW ? topic : researchTopic;
    }

    public Offer named(String name) {
        return offers.stream()
                .filter(offer -> offer.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    public Optional<Card> cardOf(String name) {
        return cards.get().stream().filter(card -> card.offer.name.equals(name)).findFirst();
    }

    public void dismiss(String name) {
        cards.set(cards.get().stream()
                .filter(card -> !card.offer.name.equals(name))
                .toList());
    }

    public void run(String name) {
        Offer offer = named(name);
        Analysis now = work.rooms.now.get();
        topicOn(offer.declared.page).set(name);
        if (now.scenario().entrances().isEmpty()) {
            work.notice.set("There is no entrance yet. Press 5 and paint one.");
            return;
        }
        work.notice.set("");
        AtomicBoolean ended = new AtomicBoolean();
        Players players = playersOf(offer);
        Call call = new Call(
                offer,
                roomsFor(offer.declared, now),
                work.choices.typedFor(offer.declared),
                hostFor(offer, now.scenario(), players, ended),
                players);
        start(
                call,
                request -> offer.experiment
                        .workload(request)
                        .map(load -> new Cost(load.sieges(), load.seconds(System::nanoTime, request.workers))),
                cost -> {
                    String words = cost.map(known -> offer.declared.title + " takes "
                                    + SiegeNotes.cost(known.sieges, known.seconds) + ".")
                            .orElse("");
                    if (cost.filter(known -> known.seconds >= LONG_SECONDS && !isWanted(call, words, known))
                            .isEmpty()) {
                        cost.ifPresent(known -> work.notice.set(words));
                        // A notice that has taken its place stays.
                        start(
                                call,
                                request -> request.putTo(offer.experiment),
                                result -> take(call, now, result),
                                () -> {
                                    ended.set(true);
                                    underWay.set(underWay.get().filter(card -> !card.offer.equals(offer)));
                                    work.notice.set(work.notice.get().equals(words) ? "" : work.notice.get());
                                });
                    }
                },
                () -> {});
    }

    private Players playersOf(Offer offer) {
        Declaration declared = offer.declared;
        boolean playsABot = declared.traits.contains(Declaration.Trait.PLAYS_A_BOT)
                || declared.traits.contains(Declaration.Trait.COMPARES_PLAYERS);
        return new Players(
                declared.parameters.contains(Parameters.SIZE) ? work.rooms.team.size.get() : 0,
                work.bots.bot.get().filter(bot -> playsABot));
    }

    private Card cardOf(Offer offer, Result result, Scenario room, Players players) {
        return new Card(offer, result, room, work.edited, () -> players.equals(playersOf(offer)));
    }

    private List<Request.Room> roomsFor(Declaration declared, Analysis now) {
        String name = work.file.nameInResults();
        List<String> games = RuleFile.BUNDLED.stream()
                .filter(work.choices.ruleSets.get()::contains)
                .toList();
        if (declared.traits.contains(Declaration.Trait.COMPARES_PLAYERS) && !games.isEmpty()) {
            return games.stream()
                    .map(game -> new Request.Room(
                            name, game, now.then(RuleFile.bundled(game).applyTo(now.scenario()))))
                    .toList();
        }
        return work.rooms
                .before
                .get()
                .filter(pinned -> declared.rooms == Declaration.Rooms.PAIR
                        && !pinned.scenario().equals(now.scenario())
                        && !pinned.scenario().openEntrances().isEmpty())
                .map(pinned -> Exports.pair(pinned, now))
                .orElse(List.of(new Request.Room(name, "", now)));
    }

    private Host hostFor(Offer offer, Scenario room, Players players, AtomicBoolean ended) {
        long startedAt = System.nanoTime();
        List<NamedBot> chosen = work.bots.bot.get().stream().toList();
        return new Host() {
            @Override
            public List<NamedBot> bots() {
                return chosen;
            }

            @Override
            public void showSoFar(Result soFar, double shareDone) {
                soFar.say("These are its first answers. "
                        + SiegeNotes.timeLeft(System.nanoTime() - startedAt, shareDone));
                work.jobs.onUi(() -> {
                    if (!ended.get()) {
                        underWay.set(Optional.of(cardOf(offer, soFar, room, players)));
                    }
                });
            }

            @Override
            public boolean needs(String note) {
                return LevelNotes.ofStage(room).filter(note::equals).isEmpty();
            }

            @Override
            public String nameOf(String key) {
                return Knob.named(key, room).label();
            }
        };
    }

    /** Asks whether to start a long job, and gives it a sample if a person would rather have that. */
    private boolean isWanted(Call call, String cost, Cost known) {
        if (!call.offer.declared.parameters.contains(Parameters.SAMPLE)) {
            return work.dialogs
                    .ask(cost, "You can edit meanwhile, or cancel it. Fewer runs take less time.", GO)
                    .isPresent();
        }
        int cells = SiegeNotes.suggestedSample(
                known.sieges, call.on(work.rooms.workers).sampling());
        Optional<String> answer = work.dialogs.ask(
                cost,
                "An even sample of " + Figures.count(cells, "cell")
                        + " shows the map's shape far sooner. Either can be cancelled.",
                SAMPLE,
                GO);
        answer.filter(SAMPLE::equals)
                .ifPresent(sample -> call.typed.put(Parameters.SAMPLE, List.of(Integer.toString(cells))));
        return answer.isPresent();
    }

    private <T> void start(Call call, Function<Request, T> job, Consumer<T> done, Runnable ended) {
        Function<Supplier<T>, T> guard = work.bots.guard();
        work.longJobs.start(
                call.offer.declared.title, workers -> guard.apply(() -> job.apply(call.on(workers))), done, ended);
    }

    private void take(Call call, Analysis asked, Result result) {
        Scenario room = asked.scenario();
        if (result.isTakenIn.isPresent()) {
            if (!result.isTakenIn.get().test(work.edited.room.get())) {
                work.notice.set("The room changed meanwhile, so the result wasn't taken. Ask again.");
                return;
            }
            result.changes.forEach(change -> work.edited.apply(change.label(), change.edit()));
            room = work.edited.room.get();
        }
        result.sieges.ifPresent(sieges -> history.add(asked.scenario(), sieges, call.players.bot));
        cards.set(Stream.concat(
                        Stream.of(cardOf(call.offer, result, room, call.players)),
                        cards.get().stream().filter(old -> !old.offer.equals(call.offer)))
                .toList());
        newest.set(cardOf(call.offer.name));
        if (!result.layers.isEmpty()
                && room.grid().bounds().equals(work.edited.committed().grid().bounds())) {
            Map<Layer, Field> logged = new LinkedHashMap<>();
            result.layers.forEach((key, field) ->
                    logged.put(PlaytestExperiment.LAYERS.find(key).orElseThrow(), field));
            work.rooms.logged.set(logged);
        }
        result.survival.ifPresent(field -> {
            work.panes.showLayer(Layer.SURVIVAL);
            work.rooms.measured(asked, field);
            work.rooms
                    .before
                    .get()
                    .filter(work.panes::lacksSurvivalOf)
                    .ifPresent(pinned -> start(
                            new Call(
                                    call.offer,
                                    List.of(new Request.Room("before", "", pinned)),
                                    call.typed,
                                    call.host,
                                    call.players),
                            request -> request.putTo(call.offer.experiment)
                                    .survival
                                    .orElseThrow(),
                            old -> work.rooms.measured(pinned, old),
                            () -> {}));
        });
    }

    /** Lays some logs over the room, in the units that fit it unless a person has given others. */
    public void playtest(List<Path> logs) {
        work.choices.words(LogFlags.LOGS).set(logs.stream().map(Path::toString).toList());
        if (work.choices.wordsOf(LogFlags.UNITS).isEmpty()) {
            work.choices.words(LogFlags.UNITS).set(List.of(LogFlags.GUESS));
        }
        run("playtest");
    }

    /** Sweeps one setting alone, round its present value. */
    public void sweep(Owner owner, int index, Setting<?> setting) {
        Scenario room = work.edited.committed();
        Knob.of(room, owner, index, setting).ifPresent(knob -> {
            work.choices
                    .words(SweepExperiment.VARY)
                    .set(List.of(knob.key() + "=" + Knob.valuesFor(room, owner, index, setting)));
            run("sweep");
        });
    }

    /** Plays one of a card's sieges, and leaves the room as it is. */
    public void watch(Card card, Result.Match match) {
        if (card.isCurrent()) {
            work.playback.watch(match);
        } else {
            work.notice.set("The room or its team has changed since these sieges were played. Play them again.");
        }
    }

    /** Plays the first siege of a chart's picked point, and leaves the room as it is. */
    public void playPicked(Card card) {
        if (card.isCurrent()) {
            work.playback.play(
                    card.result.points.get(card.picked.get()).played().get());
        } else {
            work.notice.set("The room or its team has changed since this chart was made. Make it again.");
        }
    }
}
