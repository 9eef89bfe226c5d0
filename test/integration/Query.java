import java.sql.Connection;
import java.sql.Date;
import java.sql.DriverManager;
import java.sql.JDBCType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.StringJoiner;

/**
 * Usage: Query RUNS SQL [TYPE:VALUE...]
 *
 * Runs one prepared statement through JDBC several times. Each run prints its
 * column types, its rows and a line "--". The PG* variables name the login.
 */
public class Query {
    public static void main(String[] args) {
        String url = "jdbc:postgresql://%s:%s/%s".formatted(
            System.getenv("PGHOST"), System.getenv("PGPORT"), System.getenv("PGDATABASE"));
        try (Connection connection = DriverManager.getConnection(
                 url, System.getenv("PGUSER"), System.getenv("PGPASSWORD"));
             PreparedStatement statement = connection.prepareStatement(args[1])) {
            // With these two, rows arrive in pieces from a suspended portal.
            connection.setAutoCommit(false);
            statement.setFetchSize(50);
            for (int i = 2; i < args.length; i++)
                statement.setObject(i - 1, parameter(args[i]));
            for (int run = 0; run < Integer.parseInt(args[0]); run++)
                try (ResultSet rows = statement.executeQuery()) {
                    print(rows);
                }
        } catch (SQLException error) {
            System.err.println(error.getSQLState() + " " + error.getMessage());
            System.exit(1);
        }
    }

    private static Object parameter(String argument) {
        String[] parts = argument.split(":", 2);
        return switch (parts[0]) {
            case "int" -> Integer.valueOf(parts[1]);
            case "float" -> Double.valueOf(parts[1]);
            case "date" -> Date.valueOf(parts[1]);
            default -> parts[1];
        };
    }

    private static void print(ResultSet rows) throws SQLException {
        ResultSetMetaData columns = rows.getMetaData();
        StringJoiner types = new StringJoiner("\t");
        for (int i = 1; i <= columns.getColumnCount(); i++)
            types.add(JDBCType.valueOf(columns.getColumnType(i)).getName());
        System.out.println(types);
        while (rows.next()) {
            StringJoiner values = new StringJoiner("\t");
            for (int i = 1; i <= columns.getColumnCount(); i++)
                values.add(String.valueOf(rows.getObject(i)));
            System.out.println(values);
        }
        System.out.println("--");
    }
}
