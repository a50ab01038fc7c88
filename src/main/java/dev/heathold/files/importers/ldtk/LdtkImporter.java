package dev.heathold.files.importers.ldtk;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Importer;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.importers.level.LevelPainter;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Bulk;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonOutline;
import dev.heathold.files.json.JsonReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads one level of an LDtk project, or a level file by itself. */
public final class LdtkImporter implements Importer {
    private static final Bulk BULK = new Bulk(
            Set.of("layerInstances.intGridCsv", "layerInstances.gridTiles", "layerInstances.autoLayerTiles"),
            LdtkLayer.TILE_KEYS,
            Set.of(
                    "fieldInstances.realEditorValues",
                    "fieldInstances.__tile",
                    "layers.autoRuleGroups",
                    "tilesets.cachedPixelData",
                    "entities.fieldDefs",
                    "defs.enums",
                    ".toc"));

    private record Level(String world, Json.Members json) {
        String name() {
            return json.text("identifier");
        }

        String fullName() {
            return world.isEmpty() ? name() : world + "/" + name();
        }
    }

    @Override
    public String format() {
        return "LDtk level";
    }

    @Override
    public List<ImportOption> options() {
        return List.of(ImportOption.LEVEL, ImportOption.CELL_SIZE);
    }

    @Override
    public boolean readsLevels() {
        return true;
    }

    @Override
    public boolean recognises(InputFile file, JsonOutline json) {
        return json.hasAny("__header__", "jsonVersion", "layerInstances") || json.hasAll("defs", "levels");
    }

    @Override
    public Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException {
        Json.Members root = parse(file);
        boolean isLevelFile = root.find("layerInstances").isPresent();
        List<Level> levels = isLevelFile ? List.of(new Level("", root)) : levelsOf(root);
        Level level = choose(levels, options.level(), log);
        // The other levels' files aren't read, but they are the project's too, so no output may replace one.
        levels.forEach(each ->
                log.shelf.find(file.path(), each.json().text("externalRelPath")).ifPresent(log::drawsOn));
        LdtkDefinitions definitions =
                isLevelFile ? projectOf(file.path(), log) : new LdtkDefinitions(root, file.path());
        Optional<Json> elsewhere = level.json().given("externalRelPath");
        if (elsewhere.isEmpty() || level.json().given("layerInstances").isPresent()) {
            return LevelPainter.paint(new LdtkLevel(level.json(), definitions, options, log).level(), options, log);
        }
        return log.shelf.read(
                log.drawsOn(log.shelf.require(file.path(), elsewhere.get(), "the level file")),
                levelFile -> LevelPainter.paint(
                        new LdtkLevel(parse(levelFile), definitions, options, log).level(), options, log));
    }

    private static Json.Members parse(InputFile file) throws IOException {
        return JsonReader.read(file, BULK).root().asObject("an LDtk file");
    }

    /** Only the project names the values of a grid. LDtk keeps a level file in a folder named after it. */
    private static LdtkDefinitions projectOf(Path levelFile, ImportLog log) {
        Optional<Path> project = Optional.ofNullable(
                        levelFile.toAbsolutePath().normalize().getParent())
                .flatMap(folder -> log.shelf.find(folder, folder.getFileName() + ".ldtk"));
        if (project.isEmpty()) {
            log.warn(RemarkKind.MISSING_FILE, "the level's project wasn't found, so its grid values have no names");
        }
        return project.map(path -> log.shelf.read(log.drawsOn(path), file -> new LdtkDefinitions(parse(file), path)))
                .orElseGet(() -> new LdtkDefinitions(Json.object(), levelFile));
    }

    private static List<Level> levelsOf(Json.Members project) {
        List<Level> levels = new ArrayList<>();
        project.objects("levels").forEach(level -> levels.add(new Level("", level)));
        for (Json.Members world : project.objects("worlds")) {
            world.objects("levels").forEach(level -> levels.add(new Level(world.text("identifier"), level)));
        }
        if (levels.isEmpty()) {
            throw new FileException(0, "the LDtk project has no level");
        }
        return levels;
    }

    private static Level choose(List<Level> levels, String wanted, ImportLog log) {
        boolean namesClash = levels.stream().map(Level::name).distinct().count() < levels.size();
        Function<Level, String> nameOf = namesClash ? Level::fullName : Level::name;
        List<String> names = levels.stream().map(nameOf).toList();
        log.offerLevels(names);
        Level chosen = levels.stream()
                .filter(level -> wanted.isEmpty()
                        || wanted.equalsIgnoreCase(level.name())
                        || wanted.equalsIgnoreCase(level.fullName()))
                .findFirst()
                .orElseThrow(() -> ImportLog.refusal(
                        0,
                        "no level is named " + SafeText.quoted(wanted) + ". The levels are "
                                + ImportLog.quotedList(names),
                        ImportLog.remedy(ImportOption.LEVEL, "with one of those")));
        log.tookLevel(nameOf.apply(chosen));
        return chosen;
    }
}
