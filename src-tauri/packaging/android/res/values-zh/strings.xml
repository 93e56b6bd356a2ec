<resources>
    <string name="app_name">扫雷</string>
    <string name="main_activity_title">扫雷</string>
</resources>
