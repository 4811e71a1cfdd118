package javax.microedition.contactless.sc;

import java.io.IOException;
import javax.microedition.contactless.ContactlessException;
import javax.microedition.contactless.TagConnection;

/** JSR 257: APDUs to an ISO 14443-4 card. */
public interface ISO14443Connection extends TagConnection {
  byte[] exchangeData(byte[] data) throws IOException, ContactlessException;
}
