<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
  <uses-permission android:name="android.permission.NFC" />
  <uses-feature android:name="android.hardware.nfc" android:required="true" />

  <application
      android:allowBackup="false"
      android:label="Passport check"
      android:theme="@android:style/Theme.Material.Light">
    <!-- The Activity takes these changes itself, so that turning the phone does not end a read. -->
    <activity
        android:name="org.example.passport.ScanActivity"
        android:configChanges="orientation|screenSize|screenLayout|smallestScreenSize|keyboardHidden"
        android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
