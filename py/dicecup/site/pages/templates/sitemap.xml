<?xml version="1.0" encoding="UTF-8"?>
<!-- pages/words.json -->
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
<url><loc>$app</loc></url>
$entries
</urlset>
