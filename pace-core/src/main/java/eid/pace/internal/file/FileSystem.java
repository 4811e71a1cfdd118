package eid.pace.internal.file;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.link.CardFault;
import eid.pace.internal.link.LinkStack;
import eid.pace.internal.util.Bytes;

/**
 * A card's files, and the one owner of what is selected and of the read size. Every command that
 * can change the selection passes through here. It is for one thread at a time.
 */
public final class FileSystem {
  /** 4 MiB. Real portraits and fingerprints stay below 100 KB. */
  public static final int MAX_FILE_SIZE = 1 << 22;

  private final LinkStack link;
  private final Selection selection;
  private final ReadSize size;

  /** The reader of the current file, or null unless that file is sure to be {@link #currentId}. */
  private ChunkReader current;

  private int currentId;

  public FileSystem(LinkStack link) {
    this(link, new Selection(), new ReadSize());
  }

  private FileSystem(LinkStack link, Selection selection, ReadSize size) {
    this.link = link;
    this.selection = selection;
    this.size = size;
  }

  public static byte[] emrtdApplicationId() {
    return new byte[] {(byte) 0xA0, 0x00, 0x00, 0x02, 0x47, 0x10, 0x01};
  }

  /** The same card over a new session. A limit on plain reads says nothing of protected ones. */
  public FileSystem successor(LinkStack next) {
    return new FileSystem(next, selection, link.session == null ? new ReadSize() : size);
  }

  public void setReadSize(int bytes) {
    size.set(bytes);
  }

  /** Sends any command, and follows what it selects. */
  public Response send(Command command) throws CardFault {
    current = null;
    Response response = link.send(command);
    selection.observe(command, response.status);
    return response;
  }

  /** Returns the card's status. */
  public int selectApplication(byte[] applicationId) throws CardFault {
    return select(Selection.ofApplication(applicationId));
  }

  /** Sends both forms, and returns 9000 if the card took either, or else the first status. */
  public int selectMasterFile() throws CardFault {
    Command[] forms = Selection.ofMasterFile();
    int first = select(forms[0]);
    if (select(forms[1]) != Response.OK && first != Response.OK) {
      return first;
    }
    selection.noteMasterFile(forms);
    return Response.OK;
  }

  /** Makes a file current by its id alone, for a card that a short id would upset. */
  public void selectFile(int fileId) throws CardFault {
    int status = selectById(fileId);
    if (status != Response.OK) {
      throw notSelected(fileId, status);
    }
  }

  /** The file's first data object or, if {@code raw}, all of it. The progress may be null. */
  public byte[] read(int fileId, boolean raw, Progress progress) throws CardFault {
    Response first = open(fileId, selection.shortIdOf(fileId), false, 0, MAX_FILE_SIZE);
    FileReader reader = new FileReader(current, first, MAX_FILE_SIZE, progress);
    return raw ? reader.readAll() : reader.readObject();
  }

  /** The first data object of the file with this short id. */
  public byte[] readByShortId(int shortId, Progress progress) throws CardFault {
    Response first = open(selection.fileIdOf(shortId), shortId, true, 0, MAX_FILE_SIZE);
    return new FileReader(current, first, MAX_FILE_SIZE, progress).readObject();
  }

  /** What one read gives from the offset on, in the fewest commands. Empty at the file's end. */
  public byte[] readPiece(int fileId, int offset, int maxLength) throws CardFault {
    int wanted = Math.min(maxLength, MAX_FILE_SIZE);
    Response piece =
        current != null && currentId == fileId
            ? current.read(offset, wanted)
            : open(
                fileId,
                selection.shortIdOf(fileId),
                offset <= ChunkReader.MAX_SHORT_ID_OFFSET,
                offset,
                wanted);
    if (!ChunkReader.meansEnd(piece.status)) {
      throw CardFault.refused(piece.status, "to read at offset " + offset);
    }
    return piece.data.length > wanted ? Bytes.slice(piece.data, 0, wanted) : piece.data;
  }

  /**
   * Looks for a file of the master file, and then selects again what was selected.
   *
   * @param mustReturn whether to stay put if the way back is not known
   */
  public MasterFileSearch searchMasterFile(int fileId, boolean mustReturn) throws CardFault {
    current = null;
    MasterFileSearch search = new MasterFileSearch(link, size, fileId);
    try {
      search.run(selection.path().length > 0 || !mustReturn);
    } catch (CardFault fault) {
      if (fault.kind != CardFault.LINK_LOST && fault.kind != CardFault.SESSION_LOST) {
        returnFrom(search);
      }
      throw fault;
    }
    returnFrom(search);
    return search;
  }

  private void returnFrom(MasterFileSearch search) throws CardFault {
    Command[] path = selection.path();
    if (search.hasMoved() && path.length == 0) {
      if (search.content() != null) {
        selection.noteMasterFile(Selection.ofMasterFile());
      }
      return;
    }
    for (int i = 0; search.hasMoved() && i < path.length; i++) {
      int status = link.send(path[i]).status;
      // The search has just sent both forms of SELECT MF, of which one may be refused.
      if (!Selection.tookEffect(status) && !selection.isInMasterFile()) {
        // Going on would read the master file's files under the application's ids.
        link.close();
        throw new CardFault(
            CardFault.SESSION_LOST, status, "the card does not return to its application");
      }
    }
    if (selection.fileCommand() != null) {
      link.send(selection.fileCommand());
    }
  }

  /**
   * Makes a file current and reads its first piece. It tries both ways to the file where both are
   * known: the id ({@link Selection#NO_FILE} if not) and the short id.
   */
  private Response open(int fileId, int shortId, boolean shortIdFirst, int offset, int wanted)
      throws CardFault {
    boolean hasShortId = shortId != ChunkReader.NO_SHORT_ID;
    Response byShortId = null;
    if (hasShortId && shortIdFirst) {
      byShortId = openByShortId(fileId, shortId, offset, wanted);
      if (current != null || fileId == Selection.NO_FILE || isLocked(byShortId)) {
        return byShortId;
      }
    }
    int status = selectById(fileId);
    if (status == Response.OK) {
      return current.read(offset, wanted);
    }
    if (hasShortId && !shortIdFirst) {
      byShortId = openByShortId(fileId, shortId, offset, wanted);
      if (current != null || isLocked(byShortId)) {
        return byShortId;
      }
    }
    throw notSelected(fileId, status);
  }

  private int selectById(int fileId) throws CardFault {
    int status = select(Selection.ofFile(fileId));
    if (status == Response.OK) {
      current = new ChunkReader(link, size, ChunkReader.NO_SHORT_ID);
      currentId = fileId;
    }
    return status;
  }

  private static CardFault notSelected(int fileId, int status) {
    return CardFault.refused(status, "to select file " + Bytes.toHex(fileId, 4)).selecting();
  }

  /** Leaves {@link #current} null unless the short id has led to data. */
  private Response openByShortId(int fileId, int shortId, int offset, int wanted) throws CardFault {
    current = null;
    ChunkReader chunks = new ChunkReader(link, size, shortId);
    boolean inReach = offset <= ChunkReader.MAX_SHORT_ID_OFFSET;
    Response first = inReach ? chunks.read(offset, wanted) : chunks.read(0, 1);
    if (first.data.length == 0) {
      return first;
    }
    selection.noteShortId(shortId);
    current = chunks;
    currentId = fileId;
    return inReach ? first : chunks.read(offset, wanted);
  }

  private int select(Command command) throws CardFault {
    current = null;
    try {
      int status = link.sendFirst(command).status;
      selection.observe(command, status);
      return status;
    } catch (CardFault fault) {
      throw fault.selecting();
    }
  }

  private static boolean isLocked(Response response) {
    return response.status == Response.ACCESS_DENIED;
  }
}
