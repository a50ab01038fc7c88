package dev.heathold.files.importers.tiled;

import dev.heathold.files.FileException;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.util.StreamReaderDelegate;

/**
 * Parses XML with no DTD, and refuses a tag or a comment that would fill the memory. The parser holds each of those
 * whole, so what it reads on the way from one event to the next is counted.
 */
final class MeteredXml extends StreamReaderDelegate {
    private static final int MAX_EVENT = 4_000_000;

    private final int linesSkipped;
    private long sinceEvent;
    private int line;

    /** {@code linesSkipped} came before the text. */
    MeteredXml(Reader text, int linesSkipped) throws XMLStreamException {
        this.linesSkipped = linesSkipped;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty("jdk.xml.cdataChunkSize", 1 << 16);
        setParent(factory.createXMLStreamReader(new FilterReader(text) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                sinceEvent += count;
                if (sinceEvent > MAX_EVENT) {
                    throw new FileException(line, "a tag or a comment is past the limit of 4,000,000 characters");
                }
                return count;
            }
        }));
    }

    @Override
    public int next() throws XMLStreamException {
        sinceEvent = 0;
        int event = super.next();
        line = getLocation().getLineNumber() + linesSkipped;
        return event;
    }

    /** Returns the line that the last event ended on. */
    int line() {
        return line;
    }
}
