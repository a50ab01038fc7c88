package dev.heathold.files.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.JsonOutline;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** Names the formats that Heathold doesn't read, so that none is taken for a broken file of one that it does. */
public final class ForeignFiles {
    private static final String WHAT_IS_READ =
            "It takes scenarios, Tiled, LDtk, Godot and Moving AI maps, text, CSV, 2-D JSON arrays and PNG";

    private static final String EXPORT = ", which Heathold doesn't read. Export the level as Tiled, CSV or PNG";

    /** A format that is told by how its file starts. */
    private record Sign(Pattern start, String problem) {
        Sign(String start, String problem) {
            this(Pattern.compile(start, Pattern.DOTALL), problem);
        }
    }

    private static final String PROLOGUE = "(?:<[?!][^>]*+>\\s*+)*+";

    private static final List<Sign> SIGNS = List.of(
            new Sign("version https://git-lfs", "this is a Git LFS pointer, and not the file itself. Run git lfs pull"),
            new Sign(PROLOGUE + "<level[\\s>]", "this is Ogmo" + EXPORT),
            new Sign("(?i)" + PROLOGUE + "<html[\\s>]", "this is a web page. Download the raw file"),
            new Sign(PROLOGUE + "<svg[\\s>/]", "this is an SVG drawing, and no Tiled map. Save it as PNG"),
            new Sign(PROLOGUE + "<room[\\s>]", "this is a GameMaker room" + EXPORT),
            new Sign("%YAML.{0,80}unity3d", "this is a Unity scene or asset" + EXPORT),
            new Sign("RS(RC|CC)", "this is a binary Godot file. Save the scene as .tscn"),
            new Sign("\\[gd_resource", "this is a Godot resource, not a scene. Open a .tscn that uses it"),
            new Sign(
                    "; Engine configuration file", "this is a Godot project, not a scene. Open one of its .tscn files"),
            new Sign(
                    "return \\{.{0,200}tiledversion",
                    "this is Tiled's export to Lua. Open the map that it was made from"),
            new Sign("tile_set: \"", "this is a Defold tile map" + EXPORT),
            new Sign(
                    "\\[\\s*+\\{.*\"(type\"\\s*+:\\s*+\"mapgen|om_terrain|nested_mapgen_id)\"",
                    "this is Cataclysm's mapgen" + EXPORT),
            new Sign("[IP]WAD", "this is a Doom WAD" + EXPORT),
            new Sign("(?://[^\\n]*+\\s*+)*+\\{\\s*+\"(classname|mapversion)\" +\"", "this is a Quake map" + EXPORT),
            new Sign(
                    "```\\w*+\\s*+(<[?a-z]|\\[\\s*+[\\[\"]|\\[gd_scene|\\{(?!.*\"map\"\\s*:))",
                    "this is wrapped in a Markdown fence. Remove the ``` lines around it"),
            new Sign("%PDF-", "this is a PDF. Save the plan as PNG"),
            new Sign(
                    "(BM.{1,4}\\x00{4}|RIFF.{1,4}WEBP|8BPS|gimp xcf|GIF8|P[1-6]\\s+(#[^\\n]*+\\s*+)*+\\d+\\s+\\d+\\s)",
                    "this is a picture, but no PNG. Save it as PNG"),
            new Sign("\\{\\\\rtf", "this is rich text. Save it as plain text"));

    private ForeignFiles() {}

    static void refuse(InputFile file, JsonOutline json) {
        SIGNS.stream()
                .filter(sign -> sign.start().matcher(file.opening()).lookingAt())
                .map(Sign::problem)
                .findFirst()
                .or(() -> bySignature(file))
                .or(() -> byKeys(json))
                .ifPresent(problem -> {
                    throw new FileException(0, problem);
                });
    }

    private static Optional<String> bySignature(InputFile file) {
        if (file.startsWith('P', 'K', 3, 4) || file.startsWith(0xD0, 0xCF, 0x11, 0xE0)) {
            return Optional.of("this is a workbook or a zip archive. Save the sheet as CSV, or unpack the map");
        } else if (file.startsWith(0x1F, 0x8B)) {
            return Optional.of(
                    isRexPaint(file)
                            ? "this is a REXPaint picture" + EXPORT
                            : "this is a gzip archive. Unpack it first");
        }
        return file.startsWith(0xFF, 0xD8, 0xFF)
                ? Optional.of("this is a picture, but no PNG. Save it as PNG")
                : Optional.empty();
    }

    /** Unpacked, it starts with a version below zero and a count of up to nine layers. */
    private static boolean isRexPaint(InputFile file) {
        try (InputStream packed = file.bytes();
                InputStream in = new GZIPInputStream(packed)) {
            ByteBuffer start = ByteBuffer.wrap(in.readNBytes(8)).order(ByteOrder.LITTLE_ENDIAN);
            return start.limit() == 8 && start.getInt(0) < 0 && start.getInt(4) >= 1 && start.getInt(4) <= 9;
        } catch (IOException damaged) {
            return false;
        }
    }

    private static Optional<String> byKeys(JsonOutline json) {
        if (json.hasAny("ogmoVersion")) {
            return Optional.of("this is Ogmo" + EXPORT);
        } else if (json.hasAll("resolution") && json.hasAny("line_of_sight", "portals")) {
            return Optional.of("this is a Universal VTT map" + EXPORT);
        } else if (json.hasAll("identifier", "layers", "entities")) {
            return Optional.of("this is LDtk's simple export, which has no walls in it. Open the .ldtk");
        } else if (json.hasAll("resourceType", "resourceVersion") || json.hasAll("modelName", "mvc")) {
            return Optional.of("this is a GameMaker file" + EXPORT);
        } else if (json.hasAll("tilesetId", "events")) {
            return Optional.of("this is an RPG Maker map" + EXPORT);
        } else if (json.hasAll("tileSize", "mapWidth", "layers")) {
            return Optional.of("this is a Sprite Fusion map" + EXPORT);
        } else if (json.hasAll("type") && json.hasAny("maps", "patterns")) {
            return Optional.of("this is a Tiled world, not a map. Open one of its maps");
        }
        return json.hasAll("folders") && json.hasAny("propertyTypes", "automappingRulesFile", "extensionsPath")
                ? Optional.of("this is a Tiled project, not a map. Open one of its maps")
                : Optional.empty();
    }

    /** Returns the refusal of a file that no importer knows. {@code detail} follows its first clause. */
    public static FileException unknown(String detail) {
        return new FileException(0, "this is in no format that Heathold reads" + detail + ". " + WHAT_IS_READ);
    }
}
