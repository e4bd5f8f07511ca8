from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("combat", "0006_encounter_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="evening",
            name="shown_text",
            field=models.TextField(default=""),
        ),
    ]
