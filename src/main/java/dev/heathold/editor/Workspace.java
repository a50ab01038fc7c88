package dev.heathold.editor;

import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.bots.BotException;
import dev.heathold.catalogue.Catalogue;
import dev.heathold.catalogue.Launch;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.document.Preferences;
import dev.heathold.editor.document.Recovery;
import dev.heathold.editor.experiments.Choices;
import dev.heathold.editor.experiments.Experiments;
import dev.heathold.editor.experiments.Exports;
import dev.heathold.editor.experiments.LayerLoan;
import dev.heathold.editor.experiments.Plugins;
import dev.heathold.editor.experiments.Positions;
import dev.heathold.editor.files.Dialogs;
import dev.heathold.editor.files.DiskWatch;
import dev.heathold.editor.files.LiveLink;
import dev.heathold.editor.files.Opening;
import dev.heathold.editor.files.Recovering;
import dev.heathold.editor.files.RoomFile;
import dev.heathold.editor.files.Saving;
import dev.heathold.editor.lessons.Classroom;
import dev.heathold.editor.map.LiveResults;
import dev.heathold.editor.map.Panes;
import dev.heathold.editor.map.Rooms;
import dev.heathold.editor.playback.BotChoice;
import dev.heathold.editor.playback.Playback;
import dev.heathold.editor.rules.RuleSets;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.state.Viewport;
import dev.heathold.editor.tools.CellCursor;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.files.FileException;
import dev.heathold.files.PlayLog;
import dev.heathold.files.importers.Examples;
import dev.heathold.files.scenario.Episode;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.learning.EpisodeBot;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Everything that one editor window works on. */
public final class Workspace implements AutoCloseable {
    /** A line for the status bar: what was just done, or why it wasn't. */
    public final Value<String> notice = new Value<>("");

    /** Whether the start page covers the room. */
    public final Value<Boolean> startPage = new Value<>(false);

    public final Viewport viewport = new Viewport();
    public final Dialogs dialogs;
    public final Jobs jobs;
    public final LongJobs longJobs;
    public final Preferences preferences;
    public final EditedRoom edited;
    public final Toolbox toolbox;
    public final CellCursor cursor;
    public final Rooms rooms;
    public final Panes panes;
    public final LiveResults results;
    public final Recovery recovery;
    public final RoomFile file;
    public final DiskWatch disk;
    public final LiveLink link;
    public final Saving saving;
    public final Opening opening;
    public final Recovering recovering;
    public final Exports exports;
    public final BotChoice bots;
    public final Experiments experiments;
    public final Choices choices;
    public final Positions positions;

    /** Whether the research tools are on show. */
    public final Value<Boolean> research = new Value<>(false);

    public final LayerLoan loan;
    public final Playback playback;
    public final RuleSets ruleSets;
    public final Plugins plugins;
    public final Classroom classroom;

    /**
     * Starts on the default room.
     *
     * @param home the folder for preferences and recovery copies
     * @param ui runs things on the interface's thread, the only one that may use the workspace
     */
    public Workspace(Catalogue catalogue, Path home, Workers workers, Executor ui, Dialogs dialogs) {
        this.dialogs = dialogs;
        jobs = new Jobs(ui, this::failed);
        longJobs = new LongJobs(jobs, workers);
        preferences = new Preferences(home.resolve("editor.properties"), notice::set);
        edited = new EditedRoom(Examples.read(Examples.DEFAULT), reason -> notice.set(Figures.sentence(reason)));
        edited.losses.watch(lost -> lost.ifPresent(notice::set));
        toolbox = new Toolbox(edited);
        cursor = new CellCursor(toolbox, edited);
        rooms = new Rooms(edited, workers);
        panes = new Panes(rooms, jobs);
        results = new LiveResults(rooms, toolbox, panes.arrows, jobs);
        recovery = new Recovery(home.resolve("recovery"));
        file = new RoomFile(edited, preferences);
        disk = new DiskWatch(file, edited, longJobs);
        link = new LiveLink(edited, file, jobs, longJobs, dialogs, notice);
        saving = new Saving(edited, file, disk, preferences, longJobs, dialogs, notice);
        bots = new BotChoice(file, jobs, dialogs, notice);
        bots.bot.onChange(() -> rooms.playWith(bots.bot.get()));
        choices = new Choices(edited, toolbox, panes, rooms.team);
        loan = new LayerLoan(rooms, panes);
        experiments = new Experiments(catalogue, this);
        exports = new Exports(this);
        playback = new Playback(
                edited,
                rooms,
                bots,
                choices.number(Parameters.SEED),
                toolbox.chosen(Owner.DEFENDER),
                panes.arrows,
                jobs,
                notice);
        opening = new Opening(edited, file, saving, preferences, jobs, longJobs, dialogs);
        recovering = new Recovering(recovery, edited, file, jobs, dialogs, notice);
        ruleSets = new RuleSets(edited, file, saving, longJobs, dialogs, notice);

        plugins = new Plugins(rooms, panes, longJobs, dialogs, notice);

        plugins.loaded.watch(loaded -> loaded.forEach(plugin -> file.spare(plugin.file())));
        classroom = new Classroom(edited, opening, panes, playback, choices.number(Parameters.SEED), jobs);

        positions = new Positions(this);
        edited.onReplace(this::forgetLastRoom);
        opening.episode.watch(saved -> saved.ifPresent(this::watch));
        playback.moment.result.watch(panes::followSiege);
        edited.room.watch(room -> viewport.show(room.grid().bounds()));
        startPage.onChange(() -> playback.playing.set(playback.playing.get() && !startPage.get()));
        toolbox.tool.onChange(() -> notice.set(""));
    }

    /** Shows the room or the siege that the editor was started with, or else the start page. */
    public void start(Launch launch) {
        launch.file().ifPresent(opening::show);
        launch.siege().ifPresent(match -> {
            edited.replace(match.room(), true);
            playback.watch(match);
        });
        startPage.set(launch.file().isEmpty() && launch.siege().isEmpty());
    }

    private void watch(Episode episode) {
        Scenario room = edited.room.get();
        playback.watch(EpisodeBot.matchOf(room, episode));
        jobs.start(
                () -> room.defenders().isEmpty() ? Double.NaN : EpisodeBot.wavesOf(room, episode),
                waves -> {
                    if (waves != episode.waves()) {
                        notice.set("This episode held " + Figures.fixed(episode.waves(), 2)
                                + " waves, but plays otherwise now. Its room or Heathold has changed since.");
                    }
                },
                () -> {});
    }

    /** Goes to a cell, and explains it. */
    public void goTo(Cell cell) {
        // It wasn't pointed at, so the page that led here stays open.
        toolbox.hovered.set(Optional.empty());
        toolbox.inspect(cell);
        viewport.reveal(cell);
    }

    /** A bot's failure stays on screen while its author mends it, where a dialog would be in the way. */
    private void failed(Throwable failure) {
        if (failure instanceof BotException bot) {
            playback.playing.set(false);
            bots.failed(bot);
        } else if (failure instanceof WrongCall) {
            notice.set(Figures.capitalised(
                    String.valueOf(failure.getMessage()).replaceFirst("^--\\S+: |, as in --.*(?=\\.$)", "")));
        } else {
            report(dialogs, failure);
        }
    }

    private void forgetLastRoom() {
        startPage.set(false);
        longJobs.cancelAll();
        playback.stop();
        experiments.cards.set(List.of());
        experiments.history.clear();
        loan.giveBack();
        rooms.survival.set(List.of());
        toolbox.selection.set(Optional.empty());
        toolbox.ruler.set(Optional.empty());
        toolbox.inspected.set(Optional.empty());
        panes.clear();
        viewport.fit();
        notice.set("");
    }

    /** Tells a person of a failure that nothing else dealt with. */
    public static void report(Dialogs dialogs, Throwable failure) {
        if (failure instanceof FileException) {
            dialogs.tell("That file couldn't be used", failure.getMessage() + "\n\nYour room is as it was.");
        } else if (failure instanceof OutOfMemoryError) {
            dialogs.tell(
                    "There isn't enough memory for that",
                    "Save your room, then start Heathold with more, as in HEATHOLD_OPTS=-Xmx4g.");
        } else if (failure instanceof IllegalArgumentException) {
            dialogs.tell("That can't be done", Figures.sentence(String.valueOf(failure.getMessage())));
        } else {
            Logger.getLogger(Workspace.class.getName()).log(Level.SEVERE, "The editor met a fault.", failure);
            dialogs.tell("Heathold met a fault of its own", failure + "\n\nYour room is as it was.");
        }
    }

    /** Takes files that were dropped on the window. Logs are laid over the room, and of anything else the first is opened. */
    public void drop(List<Path> files) {
        if (!files.isEmpty() && !startPage.get() && files.stream().allMatch(PlayLog::recognises)) {
            experiments.playtest(files);
        } else {
            files.stream().findFirst().ifPresent(opening::open);
        }
    }

    @Override
    public void close() {
        playback.stop();
        jobs.close();
        bots.close();
        recovery.close();
    }
}
