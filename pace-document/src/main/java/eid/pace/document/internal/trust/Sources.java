package eid.pace.document.internal.trust;

import eid.pace.internal.iso7816.Tlv;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.bouncycastle.util.io.StreamOverflowException;
import org.bouncycastle.util.io.Streams;

/** Reads files, folders and streams, and tells binary objects from text by their first bytes. */
public final class Sources {
  /** The PKD's largest file, that of the signers, has about 75 MB. */
  public static final int MAX_SIZE = 128 * 1024 * 1024;

  private static final int MAX_FOLDER_DEPTH = 8;

  private final Candidates candidates;

  public Sources(Candidates candidates) {
    this.candidates = candidates;
  }

  public void read(File path) throws IOException {
    if (path.isDirectory()) {
      if (readFolder(path, 1, new HashSet<>()) == 0) {
        candidates.refuse(path.getPath(), "The folder has no files.");
      }
      return;
    }
    if (path.length() > MAX_SIZE) {
      throw tooLarge(path.getPath());
    }
    if (Census.isWorthTaking(path.length())) {
      try (InputStream in = new FileInputStream(path)) {
        requireFewObjects(path.getPath(), in);
      }
    }
    try (InputStream in = new FileInputStream(path)) {
      read(path.getPath(), in);
    }
  }

  public void read(String source, byte[] content) throws IOException {
    if (content.length > MAX_SIZE) {
      throw tooLarge(source);
    }
    if (Census.isWorthTaking(content.length)) {
      requireFewObjects(source, new ByteArrayInputStream(content));
    }
    read(source, new ByteArrayInputStream(content));
  }

  private static void requireFewObjects(String source, InputStream in) throws IOException {
    if (Census.findsTooMany(in)) {
      throw Candidates.tooMany(source);
    }
  }

  /** Returns how many files it met. A folder that is reached again through a link is skipped. */
  private int readFolder(File folder, int depth, Set<File> visited) throws IOException {
    if (!visited.add(folder.getCanonicalFile())) {
      return 0;
    }
    if (depth > MAX_FOLDER_DEPTH) {
      throw new IOException(
          folder + " is deeper than the limit of " + MAX_FOLDER_DEPTH + " folders");
    }
    File[] children = folder.listFiles();
    if (children == null) {
      throw new IOException("The folder " + folder + " cannot be read");
    }
    Arrays.sort(children);
    int count = 0;
    for (File child : children) {
      if (child.getName().startsWith(".")) {
        continue;
      }
      try {
        if (child.isDirectory()) {
          count += readFolder(child, depth + 1, visited);
        } else if (child.isFile()) {
          count++;
          read(child);
        } else {
          throw new IOException("It is no regular file");
        }
      } catch (IOException e) {
        // If the store is full, this throws too.
        candidates.refuse(child.getPath(), e.getMessage() + ".");
        count++;
      }
    }
    return count;
  }

  public void read(String source, InputStream stream) throws IOException {
    InputStream in = new BufferedInputStream(new Bounded(source, stream));
    in.mark(2);
    int first = in.read();
    int second = in.read();
    in.reset();
    if (first < 0) {
      candidates.refuse(source, "It is empty.");
    } else if (first == Tlv.SEQUENCE && second >= 0x80) {
      try {
        candidates.addAll(source, Streams.readAllLimited(in, Candidates.MAX_OBJECT_SIZE));
      } catch (StreamOverflowException e) {
        candidates.refuse(source, Candidates.TOO_LARGE);
      }
    } else if (!TextSource.read(source, in, candidates)) {
      boolean archive = (first == 'P' && second == 'K') || (first == 0x1F && second == 0x8B);
      candidates.refuse(
          source, archive ? "It is a compressed archive: unpack it first." : Candidates.UNKNOWN);
    }
  }

  private static IOException tooLarge(String source) {
    return new IOException(source + " is over the limit of " + (MAX_SIZE >> 20) + " MB");
  }

  /** Under a BufferedInputStream, which reads only blocks. */
  private static final class Bounded extends FilterInputStream {
    private final String source;
    private long total;

    Bounded(String source, InputStream in) {
      super(in);
      this.source = source;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = in.read(buffer, offset, length);
      total += Math.max(count, 0);
      if (total > MAX_SIZE) {
        throw tooLarge(source);
      }
      return count;
    }
  }
}
