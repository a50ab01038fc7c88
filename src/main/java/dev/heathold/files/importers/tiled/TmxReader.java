package dev.heathold.files.importers.tiled;

import dev.heathold.files.FileException;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.TreeBudget;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;

/** Turns Tiled's XML into the tree of its JSON, so that one reader serves both. */
final class TmxReader {
    private static final Map<String, String> LAYER_TYPES =
            Map.of("layer", "tilelayer", "objectgroup", "objectgroup", "group", "group", "imagelayer", "imagelayer");

    /** The list that each child goes into, by "parent/child". */
    private static final Map<String, String> LISTS = Map.of(
            "map/tileset", "tilesets",
            "tileset/tile", "tiles",
            "objectgroup/object", "objects",
            "properties/property", "properties",
            "data/chunk", "chunks");

    /** The children of which a parent has one. */
    private static final Set<String> SINGLES = Set.of(
            "template/tileset",
            "template/object",
            "tile/objectgroup",
            "tile/image",
            "tileset/image",
            "tileset/tileoffset",
            "tileset/grid",
            "imagelayer/image");

    /** Of a property's text, which may be a whole script, only the start can matter. */
    private static final int MAX_PROPERTY_TEXT = 1000;

    private static final Set<String> SHAPES = Set.of("ellipse", "capsule", "point", "text");

    private final MeteredXml xml;
    private final TreeBudget budget = new TreeBudget();
    private String encoding = "";

    private TmxReader(MeteredXml xml) {
        this.xml = xml;
    }

    static Json.Members read(InputFile file) throws IOException {
        if (Pattern.compile("<!DOCTYPE[^>]*\\[").matcher(file.opening()).find()) {
            throw new FileException(
                    0, "the XML declares entities of its own, which are never read. Remove its DOCTYPE");
        }
        int linesSkipped = 0;
        try (BufferedReader text = file.text()) {
            linesSkipped = skipSpace(text);
            return new TmxReader(new MeteredXml(text, linesSkipped)).readRoot();
        } catch (XMLStreamException broken) {
            int line = broken.getLocation() == null ? 0 : broken.getLocation().getLineNumber() + linesSkipped;
            String cause = String.valueOf(broken.getMessage()).replaceFirst("(?s).*Message: ", "");
            throw new FileException(
                    line,
                    "this isn't valid XML: " + cause.replaceFirst("\\.?\\s*$", "")
                            + ". Was it cut off, or edited by hand?");
        } catch (MissingResourceException unworded) {
            // The JDK has no message for some faults in a DOCTYPE.
            throw new FileException(0, "this isn't valid XML: its DOCTYPE is broken. Remove it");
        }
    }

    /** XML allows nothing before its declaration, but a paste often leaves a blank line there. */
    private static int skipSpace(BufferedReader text) throws IOException {
        int lines = 0;
        text.mark(1);
        for (int next = text.read(); next >= 0 && Character.isWhitespace(next); next = text.read()) {
            lines += next == '\n' ? 1 : 0;
            text.mark(1);
        }
        text.reset();
        return lines;
    }

    private Json.Members readRoot() throws XMLStreamException {
        while (!xml.isStartElement()) {
            xml.next();
        }
        String name = xml.getLocalName();
        Json.Members root = readElement(1);
        while (xml.hasNext()) {
            xml.next();
        }
        return typed(name, root);
    }

    /** The type comes first, so that it wins over an attribute of that name. */
    private static Json.Members typed(String type, Json.Members element) {
        return new Json.Members(
                Json.object().with("type", type).withAll(element).members(), element.line());
    }

    private Json.Members readElement(int depth) throws XMLStreamException {
        String name = xml.getLocalName();
        int line = xml.line();
        TreeBudget.checkDepth(depth, line);
        budget.countValue(line);
        List<Json.Member> members = attributes(line);
        if (name.equals("data")) {
            encoding = Objects.requireNonNullElse(xml.getAttributeValue(null, "encoding"), "");
        }
        TmxData data = name.equals("data") || name.equals("chunk") ? new TmxData(encoding, line) : null;
        Map<String, List<Json>> lists = new LinkedHashMap<>();
        StringBuilder text = new StringBuilder();
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (data != null && xml.isCharacters()) {
                data.addText(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            } else if (data != null
                    && xml.isStartElement()
                    && xml.getLocalName().equals("tile")) {
                data.addTile(xml.getAttributeValue(null, "gid"));
                skipElement(depth + 1);
            } else if (name.equals("property") && xml.isCharacters()) {
                text.append(
                        xml.getTextCharacters(),
                        xml.getTextStart(),
                        Math.min(xml.getTextLength(), MAX_PROPERTY_TEXT - text.length()));
            } else if (xml.isStartElement() && name.equals("image")) {
                // An embedded picture has data too, but no tiles.
                skipElement(depth + 1);
            } else if (xml.isStartElement()) {
                readChild(name, depth + 1, members, lists);
            }
        }
        if (!text.toString().isBlank()) {
            members.add(new Json.Member("value", new Json.Text(budget.keep(text.toString(), line), line), line));
        }
        lists.forEach((key, items) -> members.add(new Json.Member(key, new Json.Items(items, line), line)));
        if (data != null) {
            members.add(new Json.Member("data", data.finish(), line));
        }
        return new Json.Members(List.copyOf(members), line);
    }

    private List<Json.Member> attributes(int line) {
        List<Json.Member> members = new ArrayList<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            members.add(counted(xml.getAttributeLocalName(i), xml.getAttributeValue(i), line));
        }
        return members;
    }

    private Json.Member counted(String key, String text, int line) {
        budget.countValue(line);
        return new Json.Member(key, new Json.Text(budget.keep(text, line), line), line);
    }

    private void readChild(String parent, int depth, List<Json.Member> members, Map<String, List<Json>> lists)
            throws XMLStreamException {
        String name = xml.getLocalName();
        String path = parent + "/" + name;
        String list = LISTS.get(path);
        String layerType = LAYER_TYPES.get(name);
        int line = xml.line();
        if (list != null) {
            lists.computeIfAbsent(list, unused -> new ArrayList<>()).add(readElement(depth));
        } else if (SINGLES.contains(path) || SHAPES.contains(name)) {
            members.add(new Json.Member(name, readElement(depth), line));
        } else if (layerType != null) {
            lists.computeIfAbsent("layers", unused -> new ArrayList<>()).add(typed(layerType, readElement(depth)));
        } else if (name.equals("properties") || path.equals("layer/data")) {
            members.addAll(readElement(depth).members());
        } else if (name.equals("polygon") || name.equals("polyline")) {
            members.add(new Json.Member(name, points(readElement(depth).text("points"), line), line));
        } else {
            skipElement(depth);
        }
    }

    private Json points(String text, int line) {
        List<Json> points = new ArrayList<>();
        for (Matcher pair = Pattern.compile("\\S+").matcher(text); pair.find(); ) {
            String[] halves = pair.group().split(",", -1);
            if (halves.length != 2) {
                throw new FileException(line, "a point must be x,y, not " + SafeText.quoted(pair.group()));
            }
            budget.countValue(line);
            points.add(new Json.Members(List.of(counted("x", halves[0], line), counted("y", halves[1], line)), line));
        }
        return new Json.Items(points, line);
    }

    private void skipElement(int depth) throws XMLStreamException {
        for (int open = 1; open > 0; ) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                TreeBudget.checkDepth(depth + open++, xml.line());
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                open--;
            }
        }
    }
}
