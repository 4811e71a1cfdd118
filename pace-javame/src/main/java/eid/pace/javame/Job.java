package eid.pace.javame;

import javax.microedition.lcdui.Display;

/** Work on a thread of its own, whose end is then shown on the UI thread. */
abstract class Job {
  abstract void work();

  abstract void done();

  final void start(final Display display) {
    new Thread() {
      public void run() {
        work();
        display.callSerially(
            new Runnable() {
              public void run() {
                done();
              }
            });
      }
    }.start();
  }
}
