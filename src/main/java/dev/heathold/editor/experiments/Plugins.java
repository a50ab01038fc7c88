package dev.heathold.editor.experiments;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Layers;
import dev.heathold.code.Plugin;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.files.Dialogs;
import dev.heathold.editor.map.Panes;
import dev.heathold.editor.map.Rooms;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The users' criteria and heat models that the window scores with. No file that is opened can add one. */
public final class Plugins {
    public final Value<List<Plugin>> loaded = new Value<>(List.of());
    private final Rooms rooms;
    private final Panes panes;
    private final LongJobs longJobs;
    private final Dialogs dialogs;
    private final Value<String> notice;

    public Plugins(Rooms rooms, Panes panes, LongJobs longJobs, Dialogs dialogs, Value<String> notice) {
        this.rooms = rooms;
        this.panes = panes;
        this.longJobs = longJobs;
        this.dialogs = dialogs;
        this.notice = notice;
    }

    public void choose() {
        Optional<Path> near = loaded.get().stream().findFirst().map(Plugin::file);
        dialogs.chooseJava("Choose a plugin to compile and run", near)
                .ifPresent(file ->
                        longJobs.start("Compiling " + file.getFileName(), workers -> Plugin.compile(file), this::add));
    }

    /** Adds one, in place of any from the same file. It is first tried on the room, so that a fault is told once. */
    public void add(Plugin plugin) {
        List<Plugin> all = Pieces.joined(
                loaded.get().stream()
                        .filter(old -> !old.file().equals(plugin.file()))
                        .toList(),
                List.of(plugin));
        Analysis room = rooms.now.get();
        longJobs.start(
                "Trying " + plugin.file().getFileName(),
                workers -> applied(all, room).scores(workers),
                tried -> {
                    use(all);
                    notice.set("Scoring with " + plugin.file().getFileName()
                            + ". Each pane's list of layers has its own, under “From your plugin”.");
                });
    }

    public void removeAll() {
        use(List.of());
    }

    private void use(List<Plugin> plugins) {
        Layers kept = applied(plugins, rooms.now.get()).layers();
        panes.all.stream()
                .filter(pane -> kept.find(pane.layer.get().key()).isEmpty())
                .forEach(pane -> pane.layer.set(Layer.SCORE));
        loaded.set(plugins);
        rooms.before.set(rooms.before.get().map(old -> applied(plugins, old)));
        rooms.now.set(applied(plugins, rooms.now.get()));
    }

    private static Analysis applied(List<Plugin> plugins, Analysis room) {
        Analysis analysis = room.withBuiltInScoring();
        for (Plugin plugin : plugins) {
            analysis = plugin.applyTo(analysis);
        }
        return analysis;
    }
}
